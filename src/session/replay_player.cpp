#include "session/replay_player.hpp"

#include "persistence/replay/fingerprint.hpp"
#include "persistence/serialize/json_node.hpp"
#include "persistence/source_records.hpp"
#include "platform/files.hpp"

namespace gg {
namespace {

std::vector<std::optional<std::size_t>> map_fingerprint(const std::vector<std::string>& recorded) {
    std::vector<std::string> unmatched = persistence::fingerprint_parts();
    std::vector<std::optional<std::size_t>> indices;
    for (const std::string& part : recorded) {
        const auto found = std::find(unmatched.begin(), unmatched.end(), part);
        indices.emplace_back();
        if (found == unmatched.end()) continue;
        indices.back() = found - unmatched.begin();
        found->clear();  // one part may have several bytes
    }
    return indices;
}

std::string describe_difference(const Simulation& simulation, std::string_view recorded,
                                std::vector<std::string> parts) {
    constexpr std::string_view kRoot = "game.";
    const std::string played =
        persistence::json_of(persistence::Snapshot{simulation.game()}, simulation.context().rules);
    for (std::string& part : parts) part.insert(0, kRoot);
    parts.emplace_back(persistence::kWholeGame);

    for (const std::string& part : parts) {
        const auto difference = persistence::first_difference(played, recorded, part);
        if (!difference) continue;
        return fmt::format("at tick {}, {} is {} but was recorded as {}", simulation.game().tick,
                           difference->path.substr(kRoot.size()), difference->first,
                           difference->second);
    }
    return {};
}

}  // namespace

ReplayPlayer::ReplayPlayer(AssetPaths assets, const std::filesystem::path& file)
    : ReplayPlayer(std::move(assets), read_bytes(file), {file.string()}) {}

ReplayPlayer::ReplayPlayer(AssetPaths assets, std::string bytes, const SourceLocation& where)
    : assets_(std::move(assets)), replay_(std::move(bytes), where) {
    loop_.set_input_sources({this});
    go_to(replay_.keyframes().front());
}

bool ReplayPlayer::step() {
    return play_tick(true);
}

void ReplayPlayer::seek(std::int64_t tick) {
    tick = std::clamp(tick, std::int64_t{0}, length());
    const persistence::Keyframe& keyframe = *std::prev(std::partition_point(
        replay_.keyframes().begin(), replay_.keyframes().end(),
        [tick](const persistence::Keyframe& each) { return each.tick <= tick; }));
    if (tick < position_ || keyframe.snapshot >= next_record_) go_to(keyframe);

    while (position_ < tick && play_tick(false)) {
    }
    loop_.notify_jump();
}

void ReplayPlayer::poll(const Simulation& /*simulation*/, Input& input) {
    input = steps_.inputs[next_step_];
}

bool ReplayPlayer::play_tick(bool notifies) {
    while (true) {
        while (next_step_ == steps_.inputs.size()) {
            if (!read_next_record()) return false;
        }
        if (notifies) {
            loop_.step();
        } else {
            loop_.step_silently();
        }
        const std::size_t played = next_step_++;
        compare(steps_.fingerprint(played));
        if (!steps_.inputs[played].passes_time) continue;

        ++position_;
        return true;
    }
}

bool ReplayPlayer::read_next_record() {
    if (next_record_ == records().valid.size()) return false;
    const std::size_t record = next_record_++;
    const persistence::RecordKind kind = records().valid[record].kind;
    if (kind == persistence::RecordKind::Steps) {
        steps_ = persistence::decode_steps(unpack(record), fingerprint_map_.size(), context(),
                                           replay_.where());
        next_step_ = 0;
    } else if (kind == persistence::RecordKind::Start ||
               kind == persistence::RecordKind::Checkpoint) {
        const persistence::Keyframe& keyframe = *std::partition_point(
            replay_.keyframes().begin(), replay_.keyframes().end(),
            [record](const persistence::Keyframe& each) { return each.snapshot < record; });
        if (kind == persistence::RecordKind::Start) {
            loop_.end_game();
            go_to(keyframe);
        }
        if (kind == persistence::RecordKind::Checkpoint && has_drifted_) resync(keyframe);
    }
    return true;
}

void ReplayPlayer::go_to(const persistence::Keyframe& keyframe) {
    const SourceLocation& where = replay_.where();
    // If loading throws, no steps remain that were decoded under other rules.
    const std::optional<persistence::Keyframe> before = std::exchange(keyframe_, std::nullopt);
    steps_ = {};
    next_step_ = 0;

    const bool has_new_rules = !before || before->rules != keyframe.rules;
    if (has_new_rules) load_recorded_rules(keyframe.rules);

    persistence::LoadedLevel loaded_level;
    if (has_new_rules || before->level != keyframe.level) {
        auto level = std::make_shared<const persistence::LevelSource>(
            persistence::read_level_source(records(), records().valid[keyframe.level], where));
        loaded_level = persistence::reload_level({rules_, std::move(level)}, where);
    }
    std::string json = unpack(keyframe.start);
    if (keyframe.snapshot != keyframe.start) json = unpack(keyframe.snapshot, json);
    Game loaded = persistence::read_snapshot(
                      json, loaded_level.context ? *loaded_level.context : context(), where)
                      .game;

    keyframe_ = keyframe;
    next_record_ = keyframe.snapshot + 1;
    position_ = keyframe.tick;
    has_drifted_ = false;
    if (loaded_level.context) {
        sources_ = std::move(loaded_level.sources);
        loop_.start_game(Simulation(std::move(loaded_level.context), std::move(loaded)));
    } else {
        loop_.jump_to(std::move(loaded));
    }
}

void ReplayPlayer::load_recorded_rules(std::size_t record) {
    persistence::RecordedRules recorded =
        persistence::read_rules_source(records(), records().valid[record], replay_.where());
    if (!persistence::reload_rules(recorded.source, assets_)) rules_are_exact_ = false;
    rules_ = std::make_shared<const persistence::RulesSource>(std::move(recorded.source));
    fingerprint_map_ = map_fingerprint(recorded.parts);
}

void ReplayPlayer::resync(const persistence::Keyframe& keyframe) {
    if (divergence_->field.empty()) {
        divergence_->field = describe_difference(loop_.simulation(),
                                                 unpack(keyframe.snapshot, unpack(keyframe.start)),
                                                 divergence_->parts);
    }
    go_to(keyframe);
}

void ReplayPlayer::compare(std::string_view recorded) {
    if (has_drifted_) return;
    std::string played;
    persistence::take_fingerprint(game(), played);
    std::vector<std::string> parts;
    for (std::size_t byte = 0; byte < recorded.size(); ++byte) {
        if (!fingerprint_map_[byte] || played[*fingerprint_map_[byte]] == recorded[byte]) continue;
        has_drifted_ = true;
        const std::string& part = persistence::fingerprint_parts()[*fingerprint_map_[byte]];
        if (part != persistence::kWholeGame) parts.push_back(part);
    }
    if (has_drifted_ && !divergence_) divergence_ = {game().tick, std::move(parts)};
}

std::string ReplayPlayer::unpack(std::size_t record, std::string_view dictionary) const {
    return persistence::unpack_record(records().valid[record], replay_.where(), dictionary);
}

}  // namespace gg
