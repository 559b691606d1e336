#pragma once

#include <optional>
#include <string>
#include <vector>

#include "persistence/formats.hpp"
#include "persistence/records.hpp"
#include "persistence/snapshot.hpp"

namespace gg::persistence {

inline constexpr FileKind kReplayFile{"replay", static_cast<int>(ReplayFormat::Latest),
                                      static_cast<int>(ReplayFormat::Utf8Only)};

// The inputs of consecutive ticks, and the game's fingerprint after each.
struct Steps {
    std::vector<Input> inputs{};
    std::string fingerprints{};  // one after another; all have the same length

    std::size_t fingerprint_size() const {
        return inputs.empty() ? 0 : fingerprints.size() / inputs.size();
    }
    std::string_view fingerprint(std::size_t step) const {
        return std::string_view(fingerprints).substr(step * fingerprint_size(), fingerprint_size());
    }
};

std::string encode_steps(const Steps& steps, const Rules& rules);
// `parts` is the length of a fingerprint.
Steps decode_steps(std::string_view bytes, std::size_t parts, const LevelContext& context,
                   const SourceLocation& where);

// Throws InputError if a replay's checksum is wrong. Returns a warning if it is only cut short.
std::optional<std::string> require_undamaged(const RecordList& records,
                                             const SourceLocation& where);

// A snapshot from which playback can start. Every field except `tick` is a record index.
struct Keyframe {
    std::int64_t tick = 0;  // from the replay's start
    std::size_t snapshot = 0;
    std::size_t start = 0;
    std::size_t level = 0;
    std::size_t rules = 0;
};

// A replay file that has been validated and indexed, but not decompressed.
class Replay {
public:
    Replay(std::string bytes, SourceLocation where);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    const SourceLocation& where() const { return where_; }
    const RecordList& records() const { return records_; }
    const std::vector<Keyframe>& keyframes() const { return keyframes_; }  // at least one
    std::int64_t ticks() const { return ticks_; }

private:
    std::string bytes_;
    SourceLocation where_;
    RecordList records_;
    std::vector<Keyframe> keyframes_;
    std::int64_t ticks_ = 0;
};

}  // namespace gg::persistence
