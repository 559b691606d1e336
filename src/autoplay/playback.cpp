#include "autoplay/playback.hpp"

#include "core/files.hpp"
#include "store/fingerprint.hpp"
#include "store/json_node.hpp"
#include "store/source_records.hpp"

namespace gg::autoplay {
namespace {

std::vector<std::optional<std::size_t>> places_today(const std::vector<std::string>& recorded) {
    std::vector<std::string> untaken = store::fingerprint_parts();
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
    const std::string played = store::json_of(store::Snapshot{session.game}, session.stage->rules);
    for (std::string& part : parts) part.insert(0, kRoot);
    parts.emplace_back(store::kWholeGame);

    for (const std::string& part : parts) {
        const auto difference = store::first_difference(played, recorded, part);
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

Playback::Playback(Session& session, std::string bytes, const Where& where)
    : session_(&session), replay_(std::move(bytes), where) {
    go_to(replay_.bookmarks().front());
}

bool Playback::step() {
    return play_tick(true);
}

void Playback::seek(std::int64_t tick) {
    tick = std::clamp(tick, std::int64_t{0}, length());
    const store::Bookmark& mark = *std::prev(
        std::partition_point(replay_.bookmarks().begin(), replay_.bookmarks().end(),
                             [tick](const store::Bookmark& each) { return each.tick <= tick; }));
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
        tick(session_->game, *session_->stage, input, events);
        compare(steps_.fingerprints[next_step_++]);
        if (is_watched) session_->watcher.changed(events);
        if (!input.passes_time) continue;

        if (is_watched) session_->watcher.ticked();
        ++position_;
        return true;
    }
}

bool Playback::take_record() {
    if (next_record_ == records().whole.size()) return false;
    const std::size_t record = next_record_++;
    const store::RecordKind kind = records().whole[record].kind;
    if (kind == store::RecordKind::Steps) {
        steps_ =
            store::decode_steps(unpack(record), places_.size(), *session_->stage, replay_.where());
        next_step_ = 0;
    } else if (kind == store::RecordKind::Start || kind == store::RecordKind::Checkpoint) {
        const store::Bookmark& mark = *std::partition_point(
            replay_.bookmarks().begin(), replay_.bookmarks().end(),
            [record](const store::Bookmark& each) { return each.snapshot < record; });
        if (kind == store::RecordKind::Start) go_to(mark);
        if (kind == store::RecordKind::Checkpoint && has_drifted_) pass_checkpoint(mark);
    }
    return true;
}

void Playback::go_to(const store::Bookmark& mark) {
    const Where& where = replay_.where();
    // Should this throw, nothing is left that belongs with other rules.
    const std::optional<store::Bookmark> before = std::exchange(mark_, std::nullopt);
    steps_ = {};
    next_step_ = 0;

    const bool has_new_rules = !before || before->rules != mark.rules;
    if (has_new_rules) open_rules(mark.rules);

    store::SourcedStage staged;
    if (has_new_rules || before->level != mark.level) {
        auto level = std::make_shared<const store::LevelSource>(
            store::read_level_source(records(), records().whole[mark.level], where));
        staged = store::reload_stage({rules_, std::move(level)}, where);
    }
    std::string json = unpack(mark.start);
    if (mark.snapshot != mark.start) json = unpack(mark.snapshot, json);
    Game game =
        store::read_snapshot(json, staged.stage ? *staged.stage : *session_->stage, where).game;

    mark_ = mark;
    next_record_ = mark.snapshot + 1;
    position_ = mark.tick;
    has_drifted_ = false;
    if (staged.stage) {
        const store::SourcedStage old = swap_in(*session_, std::move(staged), std::move(game));
        match_terrain(*session_->stage, session_->game.scene);
        session_->watcher.entered(session_->library, *session_->stage, session_->game);
    } else {
        session_->game = std::move(game);
        match_terrain(*session_->stage, session_->game.scene);
        session_->watcher.jumped();
    }
}

void Playback::open_rules(std::size_t record) {
    store::RecordedRules recorded =
        store::read_rules_source(records(), records().whole[record], replay_.where());
    if (!store::reload_rules(recorded.source, session_->library)) rules_are_exact_ = false;
    rules_ = std::make_shared<const store::RulesSource>(std::move(recorded.source));
    places_ = places_today(recorded.parts);
}

void Playback::pass_checkpoint(const store::Bookmark& mark) {
    if (divergence_->field.empty()) {
        divergence_->field = differing_field(*session_, unpack(mark.snapshot, unpack(mark.start)),
                                             divergence_->parts);
    }
    go_to(mark);
}

void Playback::compare(const std::string& recorded) {
    if (has_drifted_) return;
    const std::string played = store::fingerprint_of(session_->game);
    std::vector<std::string> parts;
    for (std::size_t byte = 0; byte < recorded.size(); ++byte) {
        if (!places_[byte] || played[*places_[byte]] == recorded[byte]) continue;
        has_drifted_ = true;
        const std::string& part = store::fingerprint_parts()[*places_[byte]];
        if (part != store::kWholeGame) parts.push_back(part);
    }
    if (has_drifted_ && !divergence_) divergence_ = {session_->game.tick, std::move(parts)};
}

std::string Playback::unpack(std::size_t record, std::string_view primer) const {
    return store::unpack_record(records().whole[record], replay_.where(), primer);
}

}  // namespace gg::autoplay
