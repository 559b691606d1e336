#pragma once

#include <tuple>

#include "editor/check/solver/puzzle.hpp"

namespace gg::check {

struct SolverState {
    PlaceId place = 0;
    FlagValues flags{};
    std::vector<std::int64_t> held{};  // by ResourceId

    bool operator<(const SolverState& other) const {
        return std::tie(place, held, flags) < std::tie(other.place, other.held, other.flags);
    }
};

// A step that the player might regret.
struct SolverMove {
    // An index into the actions, or the number of actions plus an index into the passages.
    std::int32_t index = 0;
    PlaceId place = 0;  // where the player then is
};

// Makes moves in a puzzle. After each, it takes every step that cannot do harm, so that a search
// branches only on real choices.
class PuzzleStepper {
public:
    // The puzzle must outlive the stepper.
    explicit PuzzleStepper(const Puzzle& puzzle);

    void start();
    void make_move(const SolverState& from, const SolverMove& move);

    const SolverState& state() const { return state_; }
    // The places that the player can walk to, and back from, without a move.
    const std::vector<PlaceId>& region() const { return region_; }
    std::vector<SolverMove> moves() const;
    // Returns true if the player could take the action, given the resource that it needs.
    bool is_at_hand(const PuzzleAction& action) const;
    // The number of passages, actions and rules that have been looked at.
    std::int64_t steps() const { return steps_; }

private:
    enum class Visited : std::uint8_t { No, Forward, BothWays };

    void take_safe_steps();
    void settle_rules();
    bool apply_rules(bool latching);
    void find_region();
    bool cross_safe_passages();
    bool take_safe_actions();
    void take(const PuzzleAction& action);
    void add_action_moves(std::vector<SolverMove>& moves, std::int32_t index) const;

    bool is_in_region(PlaceId place) const { return visited_[place] == Visited::BothWays; }
    bool can_stand_at(const PuzzleSpot& spot) const;
    bool is_harmless(const PuzzlePassage& passage) const;
    bool can_take(const PuzzleAction& action) const;

    const Puzzle* puzzle_;
    FlagValues risky_;
    std::vector<std::int64_t> capacity_;               // by ResourceId: more than this is of no use
    std::vector<std::vector<std::int32_t>> leaving_;   // the passages, by PlaceId
    std::vector<std::vector<std::int32_t>> entering_;  // the same

    SolverState state_;
    std::vector<Visited> visited_;      // by PlaceId
    std::vector<std::uint8_t> walked_;  // by passage; set only for those that leave a visited place
    std::vector<PlaceId> region_;
    std::int64_t steps_ = 0;
};

}  // namespace gg::check
