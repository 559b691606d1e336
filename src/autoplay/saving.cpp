#include "autoplay/saving.hpp"

#include "autoplay/books.hpp"

namespace gg::autoplay {
namespace {

store::GameSummary summary_of(const Session& session) {
    const Game& game = session.game;
    return {.mode = game.mode,
            .title = session.stage->level.title,
            .night = game.night,
            .ticks = game.tick,
            .players = people_in(game),
            .keeps_seed = session.keeps_seed,
            .id = session.books.game_id,
            .revision = session.books.revision};
}

void carry_on(Session& session, store::Resumed resumed, const Where& where) {
    store::Snapshot& snapshot = resumed.snapshot;
    if (!resumed.warning.empty()) session.watcher.warn(resumed.warning);
    if (!snapshot.shelf.empty()) {
        session.watcher.warn(located(where, fmt::format("things of a missing mod are kept aside "
                                                        "until it is back: {}",
                                                        snapshot.shelf.size())));
    }
    close_books(session);

    session.bots = {};
    for (const Player& player : snapshot.game.scene.players) {
        if (const std::optional<store::SavedBot>& saved = snapshot.bots[player.index]) {
            session.bots[player.index] = bot::Bot{saved->skill, saved->mind};
        } else if (session.bots_play_all) {
            session.bots[player.index] = bot::Bot{session.skill};
        }
    }
    session.input = std::move(snapshot.input);
    session.shelf = std::move(snapshot.shelf);
    if (session.addressed >= std::ssize(snapshot.game.scene.players)) session.addressed = 0;
    session.history.clear();
    session.history_reported = 0;
    store::add_taken(session.progress.loot_left, remainders_of(snapshot.game));

    // The books come first, since the watcher may fail to load a picture.
    const store::SourcedStage old =
        swap_in(session, std::move(resumed.staged), std::move(snapshot.game));
    open_books(session);
    session.books.is_under_way = true;
    session.watcher.entered(session.library, *session.stage, session.game);
}

}  // namespace

void keep_with(Session& session, store::Keeper& keeper) {
    session.keeper = &keeper;
    session.progress = session.kept_progress = keeper.progress();
}

void record_with(Session& session, std::shared_ptr<store::Recorder> recorder) {
    session.books.recorder = std::move(recorder);
    session.books.shares_recorder = true;
    session.books.recorder->start(session.sources, session.game);
}

store::RetiredGames games_ended_by(const Session& session) {
    const Books& books = session.books;
    store::RetiredGames ended = books.replaces;
    if (books.revision > 0) ended[books.game_id] = books.revision;
    return ended;
}

void autosave(Session& session) {
    Books& books = session.books;
    books.is_save_due = false;
    books.unsaved_ticks = 0;
    if (!session.keeper || !books.is_under_way || std::exchange(books.is_saved, true)) return;

    store::ProfileUpdate update{.before = std::exchange(session.kept_progress, session.progress),
                                .after = session.progress};
    if (books.is_counted) {
        update.retires = games_ended_by(session);
    } else if (!session.is_watched) {
        ++books.revision;
        update.game = {summary_of(session), snapshot_of(session), session.sources};
        update.retires = books.replaces;
    }
    session.keeper->keep(std::move(update));
}

void close_game(Session& session) {
    autosave(session);
    finish_recording(session);
    if (session.keeper) session.keeper->flush();
}

// `game` is a copy, because saving the present game changes the keeper's list.
void resume_game(Session& session, store::GameSummary game) {
    autosave(session);
    store::Resumed resumed = session.keeper->resume(game.id, store::capture_rules(session.library));
    // Another game or another copy may have banked or bought since.
    if (game.mode == Mode::Night) resumed.snapshot.game.scene.savings = session.progress.savings;
    carry_on(session, std::move(resumed), {session.keeper->folder().string()});
    session.keeps_seed = game.keeps_seed;
    session.books.replaces.emplace(std::move(game.id), game.revision);
}

void load_game(Session& session, const std::filesystem::path& save) {
    carry_on(session, store::read_save_file(save, store::capture_rules(session.library)),
             {save.string()});
}

void save_game(const Session& session, const std::filesystem::path& save) {
    store::write_save_file(
        save, store::encode_save(snapshot_of(session), session.sources, {save.string()}));
}

store::Snapshot snapshot_of(const Session& session) {
    store::Snapshot snapshot{.game = session.game, .input = session.input, .shelf = session.shelf};
    for (std::size_t seat = 0; seat < session.bots.size(); ++seat) {
        if (const std::optional<bot::Bot>& bot = session.bots[seat])
            snapshot.bots[seat] = {bot->skill, bot->mind};
    }
    return snapshot;
}

std::vector<store::Notice> take_notices(Session& session) {
    std::vector<store::Notice> notices = std::exchange(session.books.notices, {});
    if (session.keeper) {
        for (store::Notice& notice : session.keeper->take_notices())
            notices.push_back(std::move(notice));
    }
    if (session.books.recorder) {
        for (std::string& failure : session.books.recorder->take_failures())
            notices.push_back({store::Notice::Kind::NotRecorded, std::move(failure)});
    }
    return notices;
}

}  // namespace gg::autoplay
