#include "session/saving.hpp"

#include "session/books.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg {
namespace {

persistence::GameSummary summary_of(const Session& session) {
    const Game& game = session.game;
    return {.mode = game.mode,
            .title = session.context->level.title,
            .night = game.night,
            .ticks = game.tick,
            .players = human_seat_count(game),
            .keeps_seed = session.keeps_seed,
            .id = session.books.game_id,
            .revision = session.books.revision};
}

void carry_on(Session& session, persistence::LoadedSave resumed, const SourceLocation& where) {
    persistence::Snapshot& snapshot = resumed.snapshot;
    if (!resumed.warning.empty()) session.watcher.warn(resumed.warning);
    if (!snapshot.orphans.empty()) {
        session.watcher.warn(
            format_diagnostic(where, fmt::format("things of a missing mod are kept aside "
                                                 "until it is back: {}",
                                                 snapshot.orphans.size())));
    }
    close_books(session);

    session.bots = {};
    for (const Player& player : snapshot.game.scene.players) {
        if (const std::optional<persistence::SavedBot>& saved = snapshot.bots[player.index]) {
            session.bots[player.index] = bot::Bot{saved->skill, saved->mind};
        } else if (session.bots_play_all) {
            session.bots[player.index] = bot::Bot{session.skill};
        }
    }
    session.input = std::move(snapshot.input);
    session.shelf = std::move(snapshot.orphans);
    if (session.addressed >= std::ssize(snapshot.game.scene.players)) session.addressed = 0;
    session.history.clear();
    session.history_reported = 0;
    persistence::merge_loot_left(session.progress.loot_left, pickup_counts_of(snapshot.game));

    // The books come first, since the watcher may fail to load a picture.
    const persistence::LoadedLevel old =
        swap_in(session, std::move(resumed.loaded_level), std::move(snapshot.game));
    open_books(session);
    session.books.is_under_way = true;
    session.watcher.entered(session.assets, *session.context, session.game);
}

}  // namespace

void keep_with(Session& session, persistence::ProfileStore& keeper) {
    session.keeper = &keeper;
    session.progress = session.kept_progress = keeper.progress();
}

void record_with(Session& session, std::shared_ptr<persistence::ReplayRecorder> recorder) {
    session.books.recorder = std::move(recorder);
    session.books.shares_recorder = true;
    session.books.recorder->start(session.sources, session.game);
}

persistence::RetiredGames games_ended_by(const Session& session) {
    const Books& books = session.books;
    persistence::RetiredGames ended = books.replaces;
    if (books.revision > 0) ended[books.game_id] = books.revision;
    return ended;
}

void autosave(Session& session) {
    Books& books = session.books;
    books.is_save_due = false;
    books.unsaved_ticks = 0;
    if (!session.keeper || !books.is_under_way || std::exchange(books.is_saved, true)) return;

    persistence::ProfileUpdate update{
        .before = std::exchange(session.kept_progress, session.progress),
        .after = session.progress};
    if (books.is_counted) {
        update.games_to_retire = games_ended_by(session);
    } else if (!session.is_watched) {
        ++books.revision;
        update.game = {summary_of(session), snapshot_of(session), session.sources};
        update.games_to_retire = books.replaces;
    }
    session.keeper->submit(std::move(update));
}

void close_game(Session& session) {
    autosave(session);
    finish_recording(session);
    if (session.keeper) session.keeper->flush();
}

// `game` is a copy, because saving the present game changes the keeper's list.
void resume_game(Session& session, persistence::GameSummary game) {
    autosave(session);
    persistence::LoadedSave resumed =
        session.keeper->resume(game.id, persistence::capture_rules(session.assets));
    // Another game or another copy may have banked or bought since.
    if (traits_of(game.mode).uses_bank)
        resumed.snapshot.game.scene.savings = session.progress.savings;
    carry_on(session, std::move(resumed), {session.keeper->folder().string()});
    session.keeps_seed = game.keeps_seed;
    session.books.replaces.emplace(std::move(game.id), game.revision);
}

void load_game(Session& session, const std::filesystem::path& save) {
    carry_on(session, persistence::read_save_file(save, persistence::capture_rules(session.assets)),
             {save.string()});
}

void save_game(const Session& session, const std::filesystem::path& save) {
    persistence::write_save_file(
        save, persistence::encode_save(snapshot_of(session), session.sources, {save.string()}));
}

persistence::Snapshot snapshot_of(const Session& session) {
    persistence::Snapshot snapshot{
        .game = session.game, .input = session.input, .orphans = session.shelf};
    for (std::size_t seat = 0; seat < session.bots.size(); ++seat) {
        if (const std::optional<bot::Bot>& bot = session.bots[seat])
            snapshot.bots[seat] = {bot->skill, bot->state};
    }
    return snapshot;
}

std::vector<persistence::StorageNotice> take_notices(Session& session) {
    std::vector<persistence::StorageNotice> notices = std::exchange(session.books.notices, {});
    if (session.keeper) {
        for (persistence::StorageNotice& notice : session.keeper->take_notices())
            notices.push_back(std::move(notice));
    }
    if (session.books.recorder) {
        for (std::string& failure : session.books.recorder->take_failures())
            notices.push_back(
                {persistence::StorageNotice::NoticeKind::NotRecorded, std::move(failure)});
    }
    return notices;
}

}  // namespace gg
