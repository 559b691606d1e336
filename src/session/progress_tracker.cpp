#include "session/progress_tracker.hpp"

#include "content/limits.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/seats.hpp"

namespace gg {
namespace {

// A run that was lost may still be won from an earlier save.
bool is_uncredited(const Game& game, const persistence::OnlineCredit& credit) {
    if (outcome_of(game) == Outcome::Playing) return game.tick > credit.tick;
    return outcome_of(game) == Outcome::Won ? !credit.has_won : !credit.has_ended;
}

}  // namespace

void ProgressTracker::on_game_started(const Simulation& simulation) {
    const Game& game = simulation.game();
    if (is_guest()) {
        const bool is_same_run = std::exchange(guest_log_run_, online_run_->id) == online_run_->id;
        achievements_.join_game(game, is_same_run);
        // The run may have ended while the guest was away.
        if (outcome_of(game) != Outcome::Playing)
            track_hosts_game(simulation, {}, {RunEnded{outcome_of(game) == Outcome::Won}});
        return;
    }
    persistence::merge_loot_left(progress_.loot_left, pickup_counts_of(game));
    counted_savings_ = savings_of(game);
    counted_banked_ = game.run.totals.banked;
    has_counted_end_ = outcome_of(game) != Outcome::Playing;
    achievements_.begin_game(game);
}

void ProgressTracker::before_step(const Simulation& simulation, const Input& /*input*/) {
    if (!online_run_ || find_credit()) return;
    const Game& game = simulation.game();
    const auto is_ours = [&](const Player& player) {
        return player.machine == online_run_->machine && is_human_playing(game, player.index);
    };
    if (is_guest() && std::none_of(game.scene.players.begin(), game.scene.players.end(), is_ours))
        return;
    progress_.online_runs[online_run_->id] = {game.tick, game.run.totals.banked,
                                              outcome_of(game) != Outcome::Playing,
                                              outcome_of(game) == Outcome::Won};
}

void ProgressTracker::after_step(const Simulation& simulation, const Input& input,
                                 const Events& events) {
    if (is_guest()) {
        track_hosts_game(simulation, input, events);
    } else {
        track_own_game(simulation, input, events);
    }
    persistence::OnlineCredit* const credit = find_credit();
    if (credit && outcome_of(simulation.game()) == Outcome::Playing)
        credit->tick = std::max(credit->tick, simulation.game().tick);
}

persistence::OnlineCredit* ProgressTracker::find_credit() {
    if (!online_run_) return nullptr;
    const auto found = progress_.online_runs.find(online_run_->id);
    return found == progress_.online_runs.end() ? nullptr : &found->second;
}

void ProgressTracker::track_own_game(const Simulation& simulation, const Input& input,
                                     const Events& events) {
    const Game& game = simulation.game();
    persistence::OnlineCredit* const credit = find_credit();
    const bool has_taken = changes_pickup_counts(events);
    const bool has_banked = game.mode != Mode::Campaign && savings_of(game) != counted_savings_;
    const bool has_ended = outcome_of(game) != Outcome::Playing && !has_counted_end_;

    if (has_taken) persistence::merge_loot_left(progress_.loot_left, pickup_counts_of(game));
    if (has_banked) {
        const std::int64_t before = std::exchange(counted_banked_, game.run.totals.banked);
        // Someone else may have hosted this part of the run, with this machine as a guest.
        if (credit) {
            counted_savings_.bank +=
                std::max<std::int64_t>(std::min(credit->banked, counted_banked_) - before, 0);
            credit->banked = std::max(credit->banked, counted_banked_);
        }
        persistence::add_changes(progress_.savings, counted_savings_, savings_of(game));
        counted_savings_ = savings_of(game);
    }
    const bool is_new = !has_counted_end_ && (!credit || is_uncredited(game, *credit));
    const bool has_earned = is_new && achievements_.after_step(simulation, input, events);
    has_counted_end_ = has_counted_end_ || has_ended;
    if (has_ended) count_finished_game(game, simulation.context().rules);
    changed_in_last_step_ = has_taken || has_banked || has_ended || has_earned;
}

void ProgressTracker::track_hosts_game(const Simulation& simulation, const Input& input,
                                       const Events& events) {
    const Game& game = simulation.game();
    persistence::OnlineCredit* const credit = find_credit();
    changed_in_last_step_ = false;
    if (!credit) return;

    const std::int64_t gold = std::max<std::int64_t>(game.run.totals.banked - credit->banked, 0);
    credit->banked += gold;
    progress_.savings.bank += std::min<std::int64_t>(gold, kMaxTotal);
    const bool is_new = is_uncredited(game, *credit);
    const bool has_earned = is_new && achievements_.after_step(simulation, input, events);
    const bool has_ended = is_new && outcome_of(game) != Outcome::Playing;
    if (has_ended) count_finished_game(game, simulation.context().rules);
    changed_in_last_step_ = gold > 0 || has_ended || has_earned;
}

void ProgressTracker::count_finished_game(const Game& game, const Rules& rules) {
    const GameMode& mode = game_mode(game.mode);
    persistence::OnlineCredit offline;
    persistence::OnlineCredit& credit = find_credit() ? *find_credit() : offline;
    const bool is_first_end = !std::exchange(credit.has_ended, true);
    const bool is_first_win =
        outcome_of(game) == Outcome::Won && !std::exchange(credit.has_won, true);
    if (mode.traits().uses_bank && is_first_end) ++progress_.runs;
    if (mode.traits().uses_bank && is_first_win) {
        ++progress_.wins;
        const auto writs = static_cast<std::int32_t>(rules.writs.ids().size());
        if (achievements_.is_enabled())
            progress_.highest_writ =
                std::max(progress_.highest_writ, std::min(game.run.writ + 1, writs));
    }
    // A score from a custom level cannot be compared with the others.
    if (!mode.traits().keeps_best_scores || game.run.keeps_level) return;
    persistence::add_score(
        progress_, {.score = mode.score(game).value_or(0),
                    .ticks = game.tick,
                    .players = static_cast<std::int32_t>(game.scene.players.size()),
                    .difficulty = game.run.difficulty,
                    .seed = game.seed,
                    .with_mods = is_guest() ? rules.roots.size() > 1 : !assets_->mods.empty()});
}

}  // namespace gg
