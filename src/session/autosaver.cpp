#include "session/autosaver.hpp"

#include <utility>

#include "persistence/profile/profile_merge.hpp"
#include "sim/modes/game_mode.hpp"

namespace gg {

Autosaver::Autosaver(Session& session, persistence::ProfileStore& profile)
    : session_(&session), profile_(&profile), saved_progress_(profile.progress()) {
    session.progress().set(profile.progress());
    session.loop().add_listener(*this);
}

void Autosaver::save() {
    game_.unsaved_ticks = 0;
    if (!game_.has_begun || !std::exchange(game_.has_changed, false)) return;

    const persistence::Progress& progress = session_->progress().get();
    persistence::ProfileUpdate update{.before = std::exchange(saved_progress_, progress),
                                      .after = progress};
    if (outcome_of(session_->game()) != Outcome::Playing) {
        update.games_to_retire = games_to_retire();
    } else if (!skips_game_) {
        ++game_.revision;
        update.game = {summary(), session_->snapshot(), session_->sources()};
        update.games_to_retire = game_.replaces;
    }
    profile_->submit(std::move(update));
}

// `game` is a copy, because saving the current game changes the profile's list.
void Autosaver::resume(persistence::GameSummary game) {
    save();
    persistence::LoadedSave loaded =
        profile_->resume(game.id, persistence::capture_rules(session_->assets()));
    // Another game or another instance may have changed the bank since this one was saved.
    if (traits_of(game.mode).uses_bank)
        loaded.snapshot.game.scene.savings = session_->progress().get().savings;
    session_->load(std::move(loaded), {profile_->folder().string()});
    keeps_seed_ = game.keeps_seed;
    game_.replaces.emplace(std::move(game.id), game.revision);
}

persistence::RetiredGames Autosaver::games_to_retire() const {
    persistence::RetiredGames games = game_.replaces;
    if (game_.revision > 0) games[game_.id] = game_.revision;
    return games;
}

void Autosaver::on_game_started(const Simulation& simulation) {
    game_ = {.id = persistence::new_id(), .has_begun = simulation.game().tick > 0};
}

void Autosaver::on_next_level(const Simulation& /*simulation*/) {
    game_.has_changed = true;
    save();
}

void Autosaver::after_step(const Simulation& simulation, const Input& input,
                           const Events& /*events*/) {
    const bool has_progressed = session_->progress().changed_in_last_step();
    // The end of a game counts as progress. After that there is nothing more to save.
    if (has_progressed || outcome_of(simulation.game()) == Outcome::Playing)
        game_.has_changed = true;
    if (has_progressed || input.passes_time) game_.has_begun = true;
    if (input.passes_time) ++game_.unsaved_ticks;

    // If the next level is about to load, on_next_level saves that instead.
    if (has_progressed || (game_.unsaved_ticks >= kAutosaveTicks && !simulation.next_level()))
        save();
}

persistence::GameSummary Autosaver::summary() const {
    const Game& game = session_->game();
    return {.mode = game.mode,
            .title = session_->context().level.title,
            .night = game.night,
            .ticks = game.tick,
            .players = human_seat_count(game),
            .keeps_seed = keeps_seed_,
            .id = game_.id,
            .revision = game_.revision};
}

}  // namespace gg
