#include "editor/check/solver/puzzle.hpp"

namespace gg::check {

FlagValues find_risky_flags(const Puzzle& puzzle) {
    FlagValues risky(puzzle.initial.size());
    std::vector<FlagId> pending;
    const auto mark = [&](FlagId flag) {
        if (!risky[flag]) pending.push_back(flag);
        risky[flag] = 1;
    };
    for_each_formula(puzzle, [&](const Formula& formula) {
        for (const FormulaTerm& term : formula) {
            if (term.op == FormulaOp::Off) mark(term.flag);
        }
    });
    for (const PuzzlePassage& passage : puzzle.passages) {
        for (const FlagId flag : passage.clears) mark(flag);
    }

    std::vector<const PuzzleRule*> rule_of(risky.size());
    for (const PuzzleRule& rule : puzzle.rules) rule_of[rule.flag] = &rule;
    while (!pending.empty()) {
        const PuzzleRule* const rule = rule_of[pending.back()];
        pending.pop_back();
        if (!rule) continue;
        for (const FormulaTerm& term : rule->when) {
            if (term.reads_flag()) mark(term.flag);
        }
    }
    return risky;
}

}  // namespace gg::check
