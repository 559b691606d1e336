#include "session/books.hpp"

#include "persistence/profile/profile_merge.hpp"
#include "persistence/replay/replay_folder.hpp"
#include "session/saving.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"

namespace gg {
namespace {

void record_from_here(Session& session) {
    if (session.books.recorder) session.books.recorder->start(session.sources, session.game);
}

// A replay that cannot be begun costs only itself.
void begin_automatic_replay(Session& session) {
    Books& books = session.books;
    const std::filesystem::path file = persistence::next_replay_path(
        session.keeper->folder(),
        session.is_watched ? std::nullopt : std::optional(session.game.mode));
    try {
        books.recorder = std::make_shared<persistence::ReplayRecorder>(file);
    } catch (const InputError& error) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        books.cannot_record = true;
        books.notices.push_back(
            {persistence::StorageNotice::NoticeKind::NotRecorded, error.what()});
    }
    books.recorded_ticks = 0;
    record_from_here(session);
}

void count_ending(persistence::Progress& progress, const Game& game, const AssetPaths& assets) {
    if (traits_of(game.mode).uses_bank) {
        ++progress.runs;
        if (outcome_of(game) == Outcome::Won) ++progress.wins;
    }
    // A score from a level of one's own cannot be compared with the others.
    if (traits_of(game.mode).keeps_best_scores && !game.run.keeps_level) {
        persistence::add_score(progress,
                               {.score = game_mode(game.mode).score(game).value_or(0),
                                .ticks = game.tick,
                                .players = static_cast<std::int32_t>(game.scene.players.size()),
                                .difficulty = game.run.difficulty,
                                .seed = game.seed,
                                .with_mods = !assets.mods.empty()});
    }
}

// Returns whether the progress changed.
bool follow_progress(Session& session, const Events& events) {
    const Game& game = session.game;
    Books& books = session.books;
    const bool has_taken = changes_pickup_counts(events);
    const bool has_banked = savings_of(game) != books.savings;
    const bool has_ended = outcome_of(game) != Outcome::Playing && !books.is_counted;

    if (has_taken) persistence::merge_loot_left(session.progress.loot_left, pickup_counts_of(game));
    if (has_banked) {
        persistence::add_changes(session.progress.savings, books.savings, savings_of(game));
        books.savings = savings_of(game);
    }
    if (has_ended) {
        count_ending(session.progress, game, session.assets);
        books.is_counted = true;
    }
    return has_taken || has_banked || has_ended;
}

}  // namespace

void close_books(Session& session) {
    autosave(session);
    if (session.record_to.empty()) finish_recording(session);
}

void finish_recording(Session& session) {
    Books& books = session.books;
    if (!books.recorder) return;
    books.recorder->stop(session.game);
    if (!books.shares_recorder) books.recorder->finish();
    books.notices = take_notices(session);
    books.recorder.reset();
    books.shares_recorder = false;
}

void open_books(Session& session) {
    Books& books = session.books;
    books = {.recorder = std::move(books.recorder),
             .notices = std::move(books.notices),
             .is_counted = outcome_of(session.game) != Outcome::Playing,
             .savings = savings_of(session.game),
             .game_id = persistence::new_id()};
    if (!books.recorder && !session.record_to.empty())
        books.recorder = std::make_shared<persistence::ReplayRecorder>(session.record_to);
    record_from_here(session);
}

void note_new_level(Session& session) {
    record_from_here(session);
    session.books.is_saved = false;
    session.books.is_save_due = true;
}

void note_coming(Session& session, const Input& input) {
    Books& books = session.books;
    books.is_under_way = books.is_under_way || input.passes_time;
    const bool records_itself =
        session.keeper && session.record_to.empty() && !books.shares_recorder;
    if (records_itself && input.passes_time) {
        if (books.recorded_ticks == kLongestReplayTicks) finish_recording(session);
        if (!books.recorder && !books.cannot_record) begin_automatic_replay(session);
        if (books.recorder) ++books.recorded_ticks;
    }
    if (books.recorder) books.recorder->before_tick(input);
}

void note_done(Session& session, const Input& input, const Events& events) {
    Books& books = session.books;
    if (books.recorder) books.recorder->after_tick(session.game);

    // Once its end has been written, a game has nothing more to save.
    if (!books.is_counted) books.is_saved = false;
    if (follow_progress(session, events)) {
        books.is_under_way = true;
        books.is_saved = false;
        books.is_save_due = true;
    }
    if (input.passes_time && ++books.unsaved_ticks >= kAutosaveTicks) books.is_save_due = true;
}

void save_if_due(Session& session) {
    if (session.books.is_save_due) autosave(session);
}

}  // namespace gg
