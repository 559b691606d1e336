#include "editor/check/solver/relaxation.hpp"

#include <map>
#include <numeric>
#include <set>

namespace gg::check {
namespace {

// A union-find structure.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::int32_t root_of(std::int32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(std::int32_t a, std::int32_t b) { parents_[root_of(a)] = root_of(b); }

private:
    std::vector<std::int32_t> parents_;
};

void join_risky_flags(DisjointSets& sets, const FlagValues& risky, const Formula& formula,
                      std::optional<FlagId> first = {}) {
    for (const FormulaTerm& term : formula) {
        if (!term.reads_flag() || !risky[term.flag]) continue;
        if (first) sets.join(*first, term.flag);
        first = term.flag;
    }
}

}  // namespace

std::vector<PuzzlePart> find_independent_parts(const Puzzle& puzzle) {
    FlagValues risky = find_risky_flags(puzzle);
    // The resources are numbered after the flags.
    const auto flags = static_cast<std::int32_t>(risky.size());
    DisjointSets sets(risky.size() + puzzle.is_key.size());
    for_each_formula(puzzle, [&](const Formula& each) { join_risky_flags(sets, risky, each); });
    for (const PuzzleRule& rule : puzzle.rules) {
        if (risky[rule.flag]) join_risky_flags(sets, risky, rule.when, rule.flag);
    }
    std::set<ResourceId> spent;
    for (const PuzzleAction& action : puzzle.actions) {
        if (action.spends) spent.insert(action.needs->resource);
        if (action.value) continue;
        // A resource that is really used up must also be given back.
        for (const PuzzleAmount& refund : action.gains) {
            sets.join(action.flag, flags + refund.resource);
            risky[action.flag] = 1;
            spent.insert(refund.resource);
        }
    }

    std::map<std::int32_t, PuzzlePart> by_root;
    for (FlagId flag = 0; flag < flags; ++flag) {
        if (risky[flag]) by_root[sets.root_of(flag)].flags.push_back(flag);
    }
    for (const ResourceId resource : spent)
        by_root[sets.root_of(flags + resource)].resources.push_back(resource);
    std::vector<PuzzlePart> parts;
    parts.reserve(by_root.size());
    for (auto& [root, part] : by_root) parts.push_back(std::move(part));
    return parts;
}

Puzzle relax_all_but(Puzzle puzzle, const PuzzlePart& kept) {
    std::vector<bool> is_relaxed(puzzle.initial.size(), true);
    for (const FlagId flag : kept.flags) is_relaxed[flag] = false;
    const std::set<ResourceId> resources(kept.resources.begin(), kept.resources.end());

    for_each_formula(puzzle, [&](Formula& formula) {
        for (FormulaTerm& term : formula) {
            if (term.op == FormulaOp::Off && is_relaxed[term.flag]) term = {FormulaOp::True};
        }
    });
    for (PuzzlePassage& passage : puzzle.passages)
        std::erase_if(passage.clears, [&](FlagId flag) -> bool { return is_relaxed[flag]; });
    for (PuzzleAction& action : puzzle.actions) {
        action.spends = action.spends && resources.contains(action.needs->resource);
        if (action.value || !is_relaxed[action.flag]) continue;
        // The flag stays on. What it holds from the start can still be had, under a new flag.
        if (!puzzle.initial[action.flag]) action.spots.clear();
        action.flag = static_cast<FlagId>(puzzle.initial.size());
        action.value = true;
        puzzle.initial.push_back(0);
    }
    return puzzle;
}

Puzzle relax_fully(const Puzzle& puzzle) {
    Puzzle relaxed = relax_all_but(puzzle, {});
    for (PlaceId place = 1; place < relaxed.places; ++place) relaxed.passages.push_back({place, 0});
    return relaxed;
}

}  // namespace gg::check
