#include "session/progress_tracker.hpp"

#include "sim/modes/game_mode.hpp"

namespace gg {

void ProgressTracker::on_game_started(const Simulation& simulation) {
    const Game& game = simulation.game();
    persistence::merge_loot_left(progress_.loot_left, pickup_counts_of(game));
    counted_savings_ = savings_of(game);
    has_counted_end_ = outcome_of(game) != Outcome::Playing;
    achievements_.begin_game(game);
}

void ProgressTracker::after_step(const Simulation& simulation, const Input& input,
                                 const Events& events) {
    const Game& game = simulation.game();
    const bool has_taken = changes_pickup_counts(events);
    const bool has_banked = game.mode != Mode::Campaign && savings_of(game) != counted_savings_;
    const bool has_ended = outcome_of(game) != Outcome::Playing && !has_counted_end_;

    if (has_taken) persistence::merge_loot_left(progress_.loot_left, pickup_counts_of(game));
    if (has_banked) {
        persistence::add_changes(progress_.savings, counted_savings_, savings_of(game));
        counted_savings_ = savings_of(game);
    }
    const bool has_earned =
        !has_counted_end_ && achievements_.after_step(simulation, input, events);
    if (has_ended) count_finished_game(game, simulation.context().rules);
    changed_in_last_step_ = has_taken || has_banked || has_ended || has_earned;
}

void ProgressTracker::count_finished_game(const Game& game, const Rules& rules) {
    has_counted_end_ = true;
    const GameMode& mode = game_mode(game.mode);
    if (mode.traits().uses_bank) ++progress_.runs;
    if (mode.traits().uses_bank && outcome_of(game) == Outcome::Won) {
        ++progress_.wins;
        const auto writs = static_cast<std::int32_t>(rules.writs.ids().size());
        if (achievements_.is_enabled())
            progress_.highest_writ =
                std::max(progress_.highest_writ, std::min(game.run.writ + 1, writs));
    }
    // A score from a custom level cannot be compared with the others.
    if (!mode.traits().keeps_best_scores || game.run.keeps_level) return;
    persistence::add_score(progress_,
                           {.score = mode.score(game).value_or(0),
                            .ticks = game.tick,
                            .players = static_cast<std::int32_t>(game.scene.players.size()),
                            .difficulty = game.run.difficulty,
                            .seed = game.seed,
                            .with_mods = !assets_->mods.empty()});
}

}  // namespace gg
