// The solver's shortcuts, against a search that tries every step in every state.
#include <gtest/gtest.h>

#include <map>

#include "core/random.hpp"
#include "editor/check/solver/relaxation.hpp"
#include "editor/check/solver/solve.hpp"
#include "editor/check/solver/stepper.hpp"

namespace gg::check {
namespace {

FlagId new_flag(Puzzle& puzzle) {
    puzzle.initial.push_back(0);
    return puzzle.watched.emplace_back(static_cast<FlagId>(puzzle.initial.size()) - 1);
}

void join_places(Puzzle& puzzle, PlaceId a, PlaceId b, const Formula& when) {
    puzzle.passages.push_back({a, b, when});
    puzzle.passages.push_back({b, a, when});
}

// A plain puzzle has only two-way passages and no `not`, so only keys can be wasted in it.
class RandomPuzzle {
public:
    RandomPuzzle(std::uint64_t seed, bool is_plain) : random_{seed}, is_plain_(is_plain) {
        puzzle.places = roll(3, 6);
        puzzle.is_key = {true, false};
        for (int count = roll(5, 7); count > 0; --count) add_action();
        const FlagId trigger = new_flag(puzzle);
        const FlagId plate = new_flag(puzzle);
        for (int count = roll(0, 2); count > 0; --count) {
            const Formula when = formula();
            puzzle.rules.push_back({new_flag(puzzle), when, roll(0, 1) == 0});
        }
        for (PlaceId to = 1; to < puzzle.places; ++to) add_passages(roll(0, to - 1), to);
        if (!is_plain) add_passages(place(), 0);
        add_sensor(trigger, false);
        if (!is_plain) add_sensor(plate, true);
        puzzle.actions.push_back(
            {.flag = Puzzle::kEnding, .when = formula(), .spots = {{place()}}});
    }

    Puzzle puzzle;

private:
    int roll(int low, int high) { return roll_int(random_, low, high); }
    PlaceId place() { return roll(0, puzzle.places - 1); }

    Formula formula() {
        const int kind = roll(0, 7);
        if (kind < 2) return {};
        const FlagId flag = roll(1, static_cast<int>(puzzle.initial.size()) - 1);
        Formula first = !is_plain_ && roll(0, 2) == 0 ? flag_off(flag) : flag_on(flag);
        if (kind < 6) return first;
        return kind == 6 ? both(first, formula()) : either(first, formula());
    }

    void add_action() {
        PuzzleAction action{.flag = new_flag(puzzle), .spots = {{place()}}};
        const int kind = roll(0, is_plain_ ? 4 : 9);
        if (kind < 2) action.gains = {{0}};
        if (kind == 5) action.gains = {{1}};
        if (kind >= 2 && kind <= 4) action.needs = {0};
        if (kind == 6 || kind == 7) action.needs = {1};
        action.spends = action.needs && kind != 7;
        puzzle.actions.push_back(action);
        if (kind == 6)
            puzzle.actions.push_back({action.flag, false, {}, {{place()}}, {}, false, {{1}}});
        if (kind >= 8) puzzle.actions.push_back({action.flag, false, {}, action.spots});
    }

    void add_passages(PlaceId from, PlaceId to) {
        if (from == to) return;
        join_places(puzzle, from, to, formula());
        if (!is_plain_ && roll(0, 4) == 0) puzzle.passages.pop_back();
    }

    void add_sensor(FlagId flag, bool is_plate) {
        const PlaceId at = roll(1, puzzle.places - 1);
        for (PuzzlePassage& passage : puzzle.passages) {
            if (passage.to == at) passage.sets.push_back(flag);
            if (passage.from == at && is_plate) passage.clears.push_back(flag);
        }
    }

    Random random_;
    bool is_plain_;
};

class BruteForce {
public:
    explicit BruteForce(const Puzzle& puzzle) : reached(puzzle.initial.size()), puzzle_(&puzzle) {
        add({0, puzzle.initial, {0, 0}});
        for (std::size_t next = 0; next < states_.size(); ++next) expand(next);
        for (bool has_grown = true; has_grown;) {
            has_grown = false;
            for (const auto& [from, to, action] : edges_)
                has_grown = (can_end_.contains(to) && can_end_.insert(from).second) || has_grown;
        }
        for (const auto& [from, to, action] : edges_) {
            if (action >= 0 && can_end_.contains(from) && !can_end_.contains(to))
                dead_ends.insert(action);
        }
    }

    FlagValues reached;
    std::set<std::int32_t> dead_ends;

private:
    // A rule reads only earlier flags, so one pass over each kind settles it.
    void settle(FlagValues& flags) const {
        for (FlagValues before; before != flags;) {
            for (const PuzzleRule& rule : puzzle_->rules) {
                if (!rule.latches) flags[rule.flag] = holds(rule.when, flags) ? 1 : 0;
            }
            before = flags;
            for (const PuzzleRule& rule : puzzle_->rules) {
                if (rule.latches && holds(rule.when, before)) flags[rule.flag] = 1;
            }
        }
    }

    std::size_t add(SolverState state) {
        settle(state.flags);
        for (std::size_t flag = 0; flag < reached.size(); ++flag)
            reached[flag] |= state.flags[flag];
        const auto [entry, is_new] = indices_.try_emplace(state, states_.size());
        if (is_new) states_.push_back(state);
        if (state.flags[Puzzle::kEnding]) can_end_.insert(entry->second);
        return entry->second;
    }

    void expand(std::size_t index) {
        const SolverState state = states_[index];
        for (const PuzzlePassage& passage : puzzle_->passages) {
            if (passage.from != state.place || !holds(passage.when, state.flags)) continue;
            SolverState next{passage.to, state.flags, state.held};
            for (const FlagId flag : passage.clears) next.flags[flag] = 0;
            for (const FlagId flag : passage.sets) next.flags[flag] = 1;
            edges_.emplace_back(index, add(next), -1);
        }
        for (std::int32_t each = 0; each < std::ssize(puzzle_->actions); ++each) take(index, each);
    }

    void take(std::size_t index, std::int32_t number) {
        const PuzzleAction& action = puzzle_->actions[number];
        SolverState next = states_[index];
        if (action.spots[0].place != next.place || (next.flags[action.flag] != 0) == action.value ||
            !holds(action.when, next.flags) ||
            (action.needs && next.held[action.needs->resource] == 0))
            return;
        next.flags[action.flag] ^= 1U;
        if (action.spends) --next.held[action.needs->resource];
        for (const PuzzleAmount& gain : action.gains) ++next.held[gain.resource];
        const bool spends_key = action.spends && action.needs->resource == 0;
        edges_.emplace_back(index, add(next), spends_key ? number : -1);
    }

    const Puzzle* puzzle_;
    std::map<SolverState, std::size_t> indices_;
    std::vector<SolverState> states_;
    std::vector<std::tuple<std::size_t, std::size_t, std::int32_t>> edges_;
    std::set<std::size_t> can_end_;
};

void expect_bounds_hold(const Puzzle& puzzle, const FlagValues& truth) {
    const PuzzleSolution cut_short = solve_flags(puzzle, {.moves = 2});
    EXPECT_TRUE(covers_watched(puzzle, truth, cut_short.reached));
    EXPECT_TRUE(covers_watched(puzzle, cut_short.possible, truth));
    for (const PuzzlePart& part : find_independent_parts(puzzle))
        EXPECT_TRUE(
            covers_watched(puzzle, search_puzzle(relax_all_but(puzzle, part), {}).reached, truth));
}

TEST(Solver, AgreesWithBruteForceOnRandomPuzzles) {
    int finishable = 0;
    int with_dead_ends = 0;
    for (std::uint64_t seed = 1; seed <= 600; ++seed) {
        SCOPED_TRACE(seed);
        const bool is_plain = seed % 3 == 0;
        const Puzzle puzzle = RandomPuzzle(seed, is_plain).puzzle;
        const BruteForce truth(puzzle);
        const PuzzleSolution solution = solve_puzzle(puzzle);
        ASSERT_EQ(solution.reached, truth.reached);
        ASSERT_EQ(solution.possible, truth.reached);
        ASSERT_TRUE(std::includes(truth.dead_ends.begin(), truth.dead_ends.end(),
                                  solution.dead_ends.begin(), solution.dead_ends.end()));
        ASSERT_TRUE(!is_plain || solution.dead_ends.empty() == truth.dead_ends.empty());
        expect_bounds_hold(puzzle, truth.reached);
        finishable += truth.reached[Puzzle::kEnding];
        with_dead_ends += solution.dead_ends.empty() ? 0 : 1;
    }
    EXPECT_GT(finishable, 100);
    EXPECT_LT(finishable, 500);
    EXPECT_GT(with_dead_ends, 10);
}

// Each lever in place 0 opens one side room while it is on, and another while it is off.
Puzzle hall_of_levers(int levers) {
    Puzzle puzzle;
    for (int count = 0; count < levers; ++count) {
        const FlagId lever = new_flag(puzzle);
        puzzle.actions.push_back({lever, true, {}, {{0}}});
        puzzle.actions.push_back({lever, false, {}, {{0}}});
        for (const Formula& when : {flag_on(lever), flag_off(lever)}) {
            join_places(puzzle, 0, puzzle.places, when);
            puzzle.actions.push_back({.flag = new_flag(puzzle), .spots = {{puzzle.places++}}});
        }
    }
    return puzzle;
}

TEST(Solver, IndependentLeversDoNotMultiply) {
    constexpr SearchLimits kLimits{.moves = 1000};
    Puzzle puzzle = hall_of_levers(40);
    // Place 1 can be entered only with lever 1 on, and the ending needs it off.
    puzzle.actions.push_back({.flag = Puzzle::kEnding, .when = flag_off(1), .spots = {{1}}});
    const PuzzleSolution solution = solve_puzzle(puzzle, kLimits);
    EXPECT_TRUE(solution.decides_all_flags);
    EXPECT_EQ(std::count(solution.possible.begin(), solution.possible.end(), 0), 1);
    EXPECT_FALSE(solution.possible[Puzzle::kEnding]);
}

TEST(Solver, ASearchThatIsCutShortClaimsNothing) {
    Puzzle puzzle = hall_of_levers(5);
    Formula all_on;
    for (FlagId lever = 1; lever < 15; lever += 3) all_on = both(all_on, flag_on(lever));
    puzzle.actions.push_back({.flag = Puzzle::kEnding, .when = all_on, .spots = {{0}}});
    const PuzzleSolution solution = solve_puzzle(puzzle, {.moves = 4});
    EXPECT_FALSE(solution.decides_all_flags);
    EXPECT_FALSE(solution.reached[Puzzle::kEnding]);
    EXPECT_TRUE(solution.possible[Puzzle::kEnding]);
    EXPECT_TRUE(solve_puzzle(puzzle).reached[Puzzle::kEnding]);
}

}  // namespace
}  // namespace gg::check
