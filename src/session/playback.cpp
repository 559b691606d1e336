#include "session/playback.hpp"

#include "persistence/replay/fingerprint.hpp"
#include "persistence/serialize/json_node.hpp"
#include "persistence/source_records.hpp"
#include "platform/files.hpp"

namespace gg {
namespace {

std::vector<std::optional<std::size_t>> places_today(const std::vector<std::string>& recorded) {
    std::vector<std::string> untaken = persistence::fingerprint_parts();
    std::vector<std::optional<std::size_t>> places;
    for (const std::string& part : recorded) {
        const auto found = std::find(untaken.begin(), untaken.end(), part);
        places.emplace_back();
        if (found == untaken.end()) continue;
        places.back() = found - untaken.begin();
        found->clear();  // several bytes may stand for one part
    }
    return places;
}

std::string differing_field(const Session& session, std::string_view recorded,
                            std::vector<std::string> parts) {
    constexpr std::string_view kRoot = "game.";
    const std::string played =
        persistence::json_of(persistence::Snapshot{session.game}, session.context->rules);
    for (std::string& part : parts) part.insert(0, kRoot);
    parts.emplace_back(persistence::kWholeGame);

    for (const std::string& part : parts) {
        const auto difference = persistence::first_difference(played, recorded, part);
        if (!difference) continue;
        return fmt::format("at tick {}, {} is {} but was recorded as {}", session.game.tick,
                           difference->path.substr(kRoot.size()), difference->first,
                           difference->second);
    }
    return {};
}

}  // namespace

Playback::Playback(Session& session, const std::filesystem::path& file)
    : Playback(session, read_bytes(file), {file.string()}) {}

Playback::Playback(Session& session, std::string bytes, const SourceLocation& where)
    : session_(&session), replay_(std::move(bytes), where) {
    go_to(replay_.keyframes().front());
}

bool Playback::step() {
    return play_tick(true);
}

void Playback::seek(std::int64_t tick) {
    tick = std::clamp(tick, std::int64_t{0}, length());
    const persistence::Keyframe& mark = *std::prev(std::partition_point(
        replay_.keyframes().begin(), replay_.keyframes().end(),
        [tick](const persistence::Keyframe& each) { return each.tick <= tick; }));
    if (tick < position_ || mark.snapshot >= next_record_) go_to(mark);

    while (position_ < tick && play_tick(false)) {
    }
    session_->watcher.jumped();
}

bool Playback::play_tick(bool is_watched) {
    while (true) {
        while (next_step_ == steps_.inputs.size()) {
            if (!take_record()) return false;
        }
        const Input& input = steps_.inputs[next_step_];
        Events events;
        tick(session_->game, *session_->context, input, events);
        compare(steps_.fingerprints[next_step_++]);
        if (is_watched) session_->watcher.changed(events);
        if (!input.passes_time) continue;

        if (is_watched) session_->watcher.ticked();
        ++position_;
        return true;
    }
}

bool Playback::take_record() {
    if (next_record_ == records().valid.size()) return false;
    const std::size_t record = next_record_++;
    const persistence::RecordKind kind = records().valid[record].kind;
    if (kind == persistence::RecordKind::Steps) {
        steps_ = persistence::decode_steps(unpack(record), places_.size(), *session_->context,
                                           replay_.where());
        next_step_ = 0;
    } else if (kind == persistence::RecordKind::Start ||
               kind == persistence::RecordKind::Checkpoint) {
        const persistence::Keyframe& mark = *std::partition_point(
            replay_.keyframes().begin(), replay_.keyframes().end(),
            [record](const persistence::Keyframe& each) { return each.snapshot < record; });
        if (kind == persistence::RecordKind::Start) go_to(mark);
        if (kind == persistence::RecordKind::Checkpoint && has_drifted_) pass_checkpoint(mark);
    }
    return true;
}

void Playback::go_to(const persistence::Keyframe& mark) {
    const SourceLocation& where = replay_.where();
    // Should this throw, nothing is left that belongs with other rules.
    const std::optional<persistence::Keyframe> before = std::exchange(mark_, std::nullopt);
    steps_ = {};
    next_step_ = 0;

    const bool has_new_rules = !before || before->rules != mark.rules;
    if (has_new_rules) open_rules(mark.rules);

    persistence::LoadedLevel staged;
    if (has_new_rules || before->level != mark.level) {
        auto level = std::make_shared<const persistence::LevelSource>(
            persistence::read_level_source(records(), records().valid[mark.level], where));
        staged = persistence::reload_level({rules_, std::move(level)}, where);
    }
    std::string json = unpack(mark.start);
    if (mark.snapshot != mark.start) json = unpack(mark.snapshot, json);
    Game game = persistence::read_snapshot(
                    json, staged.context ? *staged.context : *session_->context, where)
                    .game;

    mark_ = mark;
    next_record_ = mark.snapshot + 1;
    position_ = mark.tick;
    has_drifted_ = false;
    if (staged.context) {
        const persistence::LoadedLevel old = swap_in(*session_, std::move(staged), std::move(game));
        sync_terrain(*session_->context, session_->game.scene);
        session_->watcher.entered(session_->assets, *session_->context, session_->game);
    } else {
        session_->game = std::move(game);
        sync_terrain(*session_->context, session_->game.scene);
        session_->watcher.jumped();
    }
}

void Playback::open_rules(std::size_t record) {
    persistence::RecordedRules recorded =
        persistence::read_rules_source(records(), records().valid[record], replay_.where());
    if (!persistence::reload_rules(recorded.source, session_->assets)) rules_are_exact_ = false;
    rules_ = std::make_shared<const persistence::RulesSource>(std::move(recorded.source));
    places_ = places_today(recorded.parts);
}

void Playback::pass_checkpoint(const persistence::Keyframe& mark) {
    if (divergence_->field.empty()) {
        divergence_->field = differing_field(*session_, unpack(mark.snapshot, unpack(mark.start)),
                                             divergence_->parts);
    }
    go_to(mark);
}

void Playback::compare(const std::string& recorded) {
    if (has_drifted_) return;
    const std::string played = persistence::fingerprint_of(session_->game);
    std::vector<std::string> parts;
    for (std::size_t byte = 0; byte < recorded.size(); ++byte) {
        if (!places_[byte] || played[*places_[byte]] == recorded[byte]) continue;
        has_drifted_ = true;
        const std::string& part = persistence::fingerprint_parts()[*places_[byte]];
        if (part != persistence::kWholeGame) parts.push_back(part);
    }
    if (has_drifted_ && !divergence_) divergence_ = {session_->game.tick, std::move(parts)};
}

std::string Playback::unpack(std::size_t record, std::string_view primer) const {
    return persistence::unpack_record(records().valid[record], replay_.where(), primer);
}

}  // namespace gg
