#include "editor/check/solver/solve.hpp"

#include <algorithm>

#include "editor/check/solver/relaxation.hpp"

namespace gg::check {
namespace {

constexpr std::int64_t kShortSearchDivisor = 10;

// The findings may be those of a relaxed puzzle, which has more flags.
void tighten_bounds(PuzzleSolution& solution, const SearchFindings& findings) {
    if (!findings.is_exhaustive) return;
    for (std::size_t flag = 0; flag < solution.possible.size(); ++flag)
        solution.possible[flag] &= findings.reached[flag];
    for (std::size_t action = 0; action < solution.most_held.size(); ++action)
        solution.most_held[action] =
            std::min(solution.most_held[action], findings.most_held[action]);
}

void add_findings(PuzzleSolution& solution, const Puzzle& puzzle, const SearchFindings& findings) {
    tighten_bounds(solution, findings);
    for (std::size_t flag = 0; flag < solution.reached.size(); ++flag) {
        solution.reached[flag] |= findings.reached[flag];
        solution.possible[flag] |= solution.reached[flag];
    }
    solution.decides_all_flags = covers_watched(puzzle, solution.reached, solution.possible);
}

// Returns the flags that are read on the way to turning on a flag that is still undecided.
std::set<FlagId> find_suspects(const Puzzle& puzzle, const PuzzleSolution& solution) {
    std::set<FlagId> suspects;
    const auto add_inputs = [&](const Formula& formula) {
        for (const FormulaTerm& term : formula) {
            if (term.reads_flag()) suspects.insert(term.flag);
        }
    };
    const auto is_undecided = [&](FlagId flag) {
        return solution.possible[flag] > solution.reached[flag];
    };
    for (const PuzzlePassage& passage : puzzle.passages) {
        if (std::any_of(passage.sets.begin(), passage.sets.end(), is_undecided))
            add_inputs(passage.when);
    }
    for (const PuzzleAction& action : puzzle.actions) {
        if (is_undecided(action.flag)) add_inputs(action.when);
    }
    for (const PuzzleRule& rule : puzzle.rules) {
        if (is_undecided(rule.flag) || suspects.contains(rule.flag)) add_inputs(rule.when);
    }
    return suspects;
}

// Searches, each by itself, the parts of the puzzle that may be why a flag has not been reached.
void bound_by_parts(PuzzleSolution& solution, const Puzzle& puzzle, const SearchLimits& limits) {
    if (solution.decides_all_flags) return;
    const std::set<FlagId> suspects = find_suspects(puzzle, solution);
    const auto is_suspect = [&](FlagId flag) {
        return solution.reached[flag] && suspects.contains(flag);
    };
    std::int64_t steps = 0;
    for (const PuzzlePart& part : find_independent_parts(puzzle)) {
        if (solution.decides_all_flags || steps >= limits.steps) return;
        if (part.resources.empty() &&
            std::none_of(part.flags.begin(), part.flags.end(), is_suspect))
            continue;
        const SearchFindings findings =
            search_puzzle(relax_all_but(puzzle, part), limits.divided_by(kShortSearchDivisor),
                          &solution.possible);
        steps += findings.steps;
        tighten_bounds(solution, findings);
        solution.decides_all_flags = covers_watched(puzzle, solution.reached, solution.possible);
    }
}

bool has_choice_of_locks(const Puzzle& puzzle) {
    std::set<ResourceId> spent;
    return std::any_of(puzzle.actions.begin(), puzzle.actions.end(), [&](const PuzzleAction& each) {
        return each.spends && puzzle.is_key[each.needs->resource] &&
               (each.repeats || !spent.insert(each.needs->resource).second);
    });
}

}  // namespace

// A relaxed puzzle bounds what is possible from above, and a search of the puzzle itself bounds it
// from below. They usually meet after a few moves, however many states there are.
PuzzleSolution solve_flags(const Puzzle& puzzle, const SearchLimits& limits) {
    SearchFindings relaxed = search_puzzle(relax_fully(puzzle), limits);
    relaxed.reached.resize(puzzle.initial.size());
    PuzzleSolution solution{.reached = FlagValues(puzzle.initial.size()),
                            .possible = std::move(relaxed.reached),
                            .most_held = std::move(relaxed.most_held)};
    add_findings(solution, puzzle,
                 search_puzzle(puzzle, limits.divided_by(kShortSearchDivisor), &solution.possible));
    bound_by_parts(solution, puzzle, limits);
    if (solution.decides_all_flags) return solution;
    add_findings(solution, puzzle, search_puzzle(puzzle, limits, &solution.possible));
    bound_by_parts(solution, puzzle, limits);
    return solution;
}

PuzzleSolution solve_puzzle(const Puzzle& puzzle, const SearchLimits& limits) {
    PuzzleSolution solution = solve_flags(puzzle, limits);
    solution.tried_all_key_orders =
        !solution.possible[Puzzle::kEnding] || !has_choice_of_locks(puzzle);
    if (solution.tried_all_key_orders) return solution;

    SearchFindings findings = search_puzzle(puzzle, limits);
    add_findings(solution, puzzle, findings);
    solution.dead_ends = std::move(findings.dead_ends);
    solution.tried_all_key_orders = findings.is_exhaustive;
    return solution;
}

}  // namespace gg::check
