#include "persistence/replay/replay.hpp"

namespace gg::persistence {

// The layout is one line of JSON, then the fingerprints part by part. Each byte is XORed with that
// of the previous step, so an unchanged part becomes a run of zeros, which compresses well.
std::string encode_steps(const Steps& steps, const Rules& rules) {
    std::string bytes = json_of(steps.inputs, rules) + '\n';
    for (std::size_t part = 0; part < steps.fingerprint_size(); ++part) {
        char previous = 0;
        for (std::size_t step = 0; step < steps.inputs.size(); ++step) {
            const char byte = steps.fingerprint(step)[part];
            bytes += static_cast<char>(byte ^ previous);
            previous = byte;
        }
    }
    return bytes;
}

Steps decode_steps(std::string_view bytes, std::size_t parts, const LevelContext& context,
                   const SourceLocation& where) {
    const std::size_t line_end = bytes.find('\n');
    if (line_end == std::string_view::npos) throw_damaged(where, "an input record is incomplete");
    Steps steps{.inputs = read_inputs(bytes.substr(0, line_end), context, where)};

    std::string_view deltas = bytes.substr(line_end + 1);
    if (deltas.size() != parts * steps.inputs.size())
        throw_damaged(where, "its input and its fingerprints do not match");
    steps.fingerprints.resize(deltas.size());
    for (std::size_t part = 0; part < parts; ++part) {
        char byte = 0;
        for (std::size_t step = 0; step < steps.inputs.size(); ++step) {
            byte = static_cast<char>(byte ^ deltas.front());
            deltas.remove_prefix(1);
            steps.fingerprints[step * parts + part] = byte;
        }
    }
    return steps;
}

std::optional<std::string> require_undamaged(const RecordList& records,
                                             const SourceLocation& where) {
    if (records.is_damaged) throw_damaged(where, "a checksum is wrong");
    if (records.is_complete()) return std::nullopt;
    return format_diagnostic(where, "it is cut short, as by a crash, and is played up to there");
}

Replay::Replay(std::string bytes, SourceLocation where)
    : bytes_(std::move(bytes)),
      where_(std::move(where)),
      records_(parse_records(bytes_, kReplayFile, where_)) {
    std::optional<std::size_t> level;
    std::optional<std::size_t> rules;
    for (std::size_t index = 0; index < records_.valid.size(); ++index) {
        const Record& record = records_.valid[index];
        if (record.kind == RecordKind::Level) level = index;
        if (record.kind == RecordKind::Rules) rules = index;
        if (record.kind == RecordKind::Start && level && rules)
            keyframes_.push_back({ticks_, index, index, *level, *rules});
        if (keyframes_.empty()) continue;

        if (record.kind == RecordKind::Steps) ticks_ += record.ticks;
        if (record.kind == RecordKind::Checkpoint) {
            Keyframe keyframe = keyframes_.back();
            keyframe.tick = ticks_;
            keyframe.snapshot = index;
            keyframes_.push_back(keyframe);
        }
    }
    if (keyframes_.empty()) {
        throw_damaged(where_, records_.is_damaged ? "a checksum is wrong"
                                                  : "it is cut short before its game begins");
    }
}

}  // namespace gg::persistence
