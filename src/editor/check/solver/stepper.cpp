#include "editor/check/solver/stepper.hpp"

#include <algorithm>

namespace gg::check {
namespace {

// Returns how much of each resource would pay for all the actions that are left.
std::vector<std::int64_t> remaining_demand(const Puzzle& puzzle, const FlagValues& flags) {
    constexpr std::int64_t kMaxRepeats = 100;
    std::vector<std::int64_t> spent(puzzle.is_key.size());
    std::vector<std::int64_t> shown(puzzle.is_key.size());
    for (const PuzzleAction& action : puzzle.actions) {
        if (!action.needs || (flags[action.flag] && !action.repeats)) continue;
        const auto [resource, count] = *action.needs;
        if (action.spends) {
            spent[resource] += action.repeats ? count * kMaxRepeats : count;
        } else {
            shown[resource] = std::max(shown[resource], count);
        }
    }
    for (std::size_t resource = 0; resource < spent.size(); ++resource)
        spent[resource] += shown[resource];
    return spent;
}

}  // namespace

PuzzleStepper::PuzzleStepper(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      risky_(find_risky_flags(puzzle)),
      capacity_(remaining_demand(puzzle, FlagValues(puzzle.initial.size()))),
      leaving_(puzzle.places),
      entering_(puzzle.places),
      walked_(puzzle.passages.size()) {
    for (std::int32_t index = 0; index < std::ssize(puzzle.passages); ++index) {
        leaving_[puzzle.passages[index].from].push_back(index);
        entering_[puzzle.passages[index].to].push_back(index);
    }
}

void PuzzleStepper::start() {
    state_ = {0, puzzle_->initial, std::vector<std::int64_t>(capacity_.size())};
    take_safe_steps();
}

void PuzzleStepper::make_move(const SolverState& from, const SolverMove& move) {
    state_ = from;
    state_.place = move.place;
    // The flag says that the game can be ended now, which the move may change.
    state_.flags[Puzzle::kEnding] = 0;
    if (move.index < std::ssize(puzzle_->actions)) {
        take(puzzle_->actions[move.index]);
    } else {
        const PuzzlePassage& passage = puzzle_->passages[move.index - puzzle_->actions.size()];
        for (const FlagId flag : passage.clears) state_.flags[flag] = 0;
        for (const FlagId flag : passage.sets) state_.flags[flag] = 1;
    }
    take_safe_steps();
}

void PuzzleStepper::take_safe_steps() {
    for (bool has_changed = true; has_changed;) {
        settle_rules();
        find_region();
        has_changed = cross_safe_passages();
        has_changed = take_safe_actions() || has_changed;
        steps_ += std::ssize(puzzle_->passages) + std::ssize(puzzle_->actions);
    }
    state_.place = *std::min_element(region_.begin(), region_.end());
}

// The other rules settle before any latches, as the doors do when a map is entered. The bound stops
// a loop of rules that never settles.
void PuzzleStepper::settle_rules() {
    for (std::size_t pass = 0; pass <= 2 * puzzle_->rules.size(); ++pass) {
        if (!apply_rules(false) && !apply_rules(true)) return;
    }
}

bool PuzzleStepper::apply_rules(bool latching) {
    std::vector<FlagId> changes;
    for (const PuzzleRule& rule : puzzle_->rules) {
        const bool is_on = state_.flags[rule.flag] != 0;
        if (rule.latches != latching || (latching && is_on)) continue;
        if (holds(rule.when, state_.flags) != is_on) changes.push_back(rule.flag);
    }
    for (const FlagId flag : changes) state_.flags[flag] ^= 1U;
    steps_ += std::ssize(puzzle_->rules);
    return !changes.empty();
}

void PuzzleStepper::find_region() {
    visited_.assign(puzzle_->places, Visited::No);
    visited_[state_.place] = Visited::BothWays;
    region_.assign(1, state_.place);
    for (std::size_t next = 0; next < region_.size(); ++next) {
        for (const std::int32_t index : leaving_[region_[next]]) {
            const PuzzlePassage& passage = puzzle_->passages[index];
            walked_[index] = is_harmless(passage) && holds(passage.when, state_.flags) ? 1 : 0;
            if (!walked_[index] || visited_[passage.to] != Visited::No) continue;
            visited_[passage.to] = Visited::Forward;
            region_.push_back(passage.to);
        }
    }
    region_.resize(1);
    for (std::size_t next = 0; next < region_.size(); ++next) {
        for (const std::int32_t index : entering_[region_[next]]) {
            const PlaceId from = puzzle_->passages[index].from;
            if (visited_[from] != Visited::Forward || !walked_[index]) continue;
            visited_[from] = Visited::BothWays;
            region_.push_back(from);
        }
    }
}

bool PuzzleStepper::cross_safe_passages() {
    bool has_changed = false;
    for (const PlaceId place : region_) {
        for (const std::int32_t index : leaving_[place]) {
            const PuzzlePassage& passage = puzzle_->passages[index];
            if (!walked_[index] || !is_in_region(passage.to)) continue;
            for (const FlagId flag : passage.sets) {
                has_changed = has_changed || !state_.flags[flag];
                state_.flags[flag] = 1;
            }
        }
    }
    return has_changed;
}

bool PuzzleStepper::take_safe_actions() {
    const std::vector<std::int64_t> demand = remaining_demand(*puzzle_, state_.flags);
    const std::vector<std::int64_t> held = state_.held;
    const auto can_spare = [&](const PuzzleAction& action) {
        const ResourceId resource = action.needs->resource;
        return !action.repeats && held[resource] >= demand[resource];
    };
    bool has_changed = false;
    for (const PuzzleAction& action : puzzle_->actions) {
        if (!action.value || (risky_[action.flag] && !state_.flags[action.flag])) continue;
        if ((action.spends && !can_spare(action)) || !can_take(action)) continue;
        take(action);
        has_changed = true;
    }
    return has_changed;
}

void PuzzleStepper::take(const PuzzleAction& action) {
    state_.flags[action.flag] = action.value ? 1 : 0;
    if (action.spends) state_.held[action.needs->resource] -= action.needs->count;
    for (const auto& [resource, count] : action.gains) {
        std::int64_t& held = state_.held[resource];
        const bool is_endless = action.repeats && !action.spends;
        held = is_endless ? capacity_[resource] : std::min(held + count, capacity_[resource]);
    }
}

std::vector<SolverMove> PuzzleStepper::moves() const {
    std::vector<SolverMove> moves;
    const auto actions = static_cast<std::int32_t>(puzzle_->actions.size());
    for (const PlaceId place : region_) {
        for (const std::int32_t index : leaving_[place]) {
            const PuzzlePassage& passage = puzzle_->passages[index];
            if (walked_[index] ? !is_in_region(passage.to) : holds(passage.when, state_.flags))
                moves.push_back({actions + index, passage.to});
        }
    }
    for (std::int32_t index = 0; index < actions; ++index) add_action_moves(moves, index);
    return moves;
}

void PuzzleStepper::add_action_moves(std::vector<SolverMove>& moves, std::int32_t index) const {
    const PuzzleAction& action = puzzle_->actions[index];
    const bool is_risky = risky_[action.flag] != 0;
    if ((!action.value && !is_risky && action.gains.empty()) || !can_take(action)) return;
    for (const PuzzleSpot& spot : action.spots) {
        if (!can_stand_at(spot)) continue;
        moves.push_back({index, spot.place});
        // No passage shuts, so it does not matter where the player stands.
        if (action.value && !is_risky) return;
    }
}

bool PuzzleStepper::can_stand_at(const PuzzleSpot& spot) const {
    return is_in_region(spot.place) && holds(spot.when, state_.flags);
}

bool PuzzleStepper::is_harmless(const PuzzlePassage& passage) const {
    const auto is_on = [&](FlagId flag) { return state_.flags[flag] != 0; };
    const auto is_risk = [&](FlagId flag) { return risky_[flag] && !is_on(flag); };
    return std::none_of(passage.sets.begin(), passage.sets.end(), is_risk) &&
           std::none_of(passage.clears.begin(), passage.clears.end(), is_on);
}

bool PuzzleStepper::is_at_hand(const PuzzleAction& action) const {
    return holds(action.when, state_.flags) &&
           std::any_of(action.spots.begin(), action.spots.end(),
                       [&](const PuzzleSpot& spot) { return can_stand_at(spot); });
}

bool PuzzleStepper::can_take(const PuzzleAction& action) const {
    const auto has_room = [&](const PuzzleAmount& gain) {
        return state_.held[gain.resource] < capacity_[gain.resource];
    };
    const bool is_done = (state_.flags[action.flag] != 0) == action.value;
    if (is_done &&
        (!action.repeats || std::none_of(action.gains.begin(), action.gains.end(), has_room)))
        return false;
    if (action.needs && state_.held[action.needs->resource] < action.needs->count) return false;
    return is_at_hand(action);
}

}  // namespace gg::check
