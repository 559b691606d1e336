#include "editor/check/wiring/blockers.hpp"

#include "editor/check/reachability.hpp"
#include "editor/check/wiring/object_shapes.hpp"

namespace gg::check {
namespace {

// Each blocker costs a search, so no more than this many are compared with the others.
constexpr std::size_t kMaxCompared = 128;

// A wall or a pit is waived by taking it away, and anything else by enabling it.
bool is_in_way_when_enabled(const WiredObject& wired) {
    return wired.passed && !is_one_of<DoorDef, ExitDef, BreakableDef>(wired.object.def);
}

// Returns the flag that the blocker keeps off.
FlagId blocked_flag(const WiredGame& game, const Blocker& blocker) {
    const WiredObject& wired = game.objects[blocker.objects.front()];
    if (blocker.kind == BlockerKind::Quota) return game.maps[wired.map].paid;
    return blocker.kind == BlockerKind::NeverEnabled ? *wired.enabled : *wired.passed;
}

std::optional<BlockerKind> blocker_kind_of(const WiredGame& game, const WiredObject& wired,
                                           const PuzzleSolution& solution) {
    if (!wired.enabled || !solution.reached[game.maps[wired.map].visited]) return std::nullopt;
    const bool is_approached = wired.approached && solution.reached[*wired.approached];
    if (!solution.possible[*wired.enabled]) {
        if (is_one_of<DoorDef>(wired.object.def) && !is_approached) return std::nullopt;
        return BlockerKind::NeverEnabled;
    }
    if (is_approached && !solution.possible[*wired.passed]) return BlockerKind::NeverPassed;
    return std::nullopt;
}

std::vector<Blocker> find_blockers(const WiredGame& game, const PuzzleSolution& solution) {
    std::vector<Blocker> blockers;
    for (std::size_t index = 0; index < game.objects.size(); ++index) {
        const WiredObject& wired = game.objects[index];
        const std::optional<BlockerKind> kind = blocker_kind_of(game, wired, solution);
        if (!kind) continue;
        const auto has_same_cause = [&](const Blocker& blocker) {
            const WiredObject& other = game.objects[blocker.objects.front()];
            return blocker.kind == kind && !wired.unlocked && !other.unlocked &&
                   other.map == wired.map && other.when == wired.when;
        };
        const auto same = std::find_if(blockers.begin(), blockers.end(), has_same_cause);
        (same == blockers.end() ? blockers.emplace_back(Blocker{*kind}) : *same)
            .objects.push_back(index);
    }
    for (const WiredMap& map : game.maps) {
        if (map.pay_action && solution.reached[map.visited] && !solution.possible[map.paid])
            blockers.push_back({BlockerKind::Quota, {game.action_owners[*map.pay_action]}});
    }
    return blockers;
}

// A door that is never passed may be there to let enemies out, or to be shot through.
bool hides_anything(const WiredGame& game, const Blocker& blocker, const PuzzleSolution& solution) {
    return std::any_of(game.objects.begin(), game.objects.end(), [&](const WiredObject& wired) {
        const bool matters = is_goal(wired.object.def) ||
                             (can_be_read(wired.object) && !is_one_of<DoorDef>(wired.object.def));
        return matters && !solution.possible[*wired.done] && blocker.reached_without[*wired.done];
    });
}

}  // namespace

std::vector<Blocker> find_root_blockers(const WiredGame& game, const Puzzle& puzzle,
                                        const PuzzleSolution& solution,
                                        const SearchLimits& limits) {
    std::vector<Blocker> blockers = find_blockers(game, solution);
    const std::size_t compared = std::min(blockers.size(), kMaxCompared);
    for (std::size_t index = 0; index < blockers.size(); ++index) {
        blockers[index].reached_without = solution.reached;
        if (index >= compared) continue;
        Puzzle waived = puzzle;
        waive(game, blockers[index], waived);
        blockers[index].reached_without =
            solve_flags(waived, limits.divided_by(static_cast<std::int64_t>(compared))).reached;
    }
    std::erase_if(blockers, [&](const Blocker& each) {
        return each.kind == BlockerKind::NeverPassed && !hides_anything(game, each, solution);
    });

    const auto frees = [&](const Blocker& cause, const Blocker& effect) {
        return &cause != &effect && cause.reached_without[blocked_flag(game, effect)];
    };
    std::vector<Blocker> roots;
    for (const Blocker& blocker : blockers) {
        // Of blockers that wait for one another, the first stands for all.
        const auto is_cause = [&](const Blocker& other) {
            return frees(other, blocker) && (!frees(blocker, other) || &other < &blocker);
        };
        if (std::any_of(blockers.begin(), blockers.end(), is_cause)) continue;
        roots.push_back(blocker);
        for (const Blocker& other : blockers) {
            if (frees(other, blocker)) roots.back().cycle.push_back(other.objects.front());
        }
    }
    if (roots.empty() && !blockers.empty()) roots.push_back(blockers.front());
    return roots;
}

void waive(const WiredGame& game, const Blocker& blocker, Puzzle& puzzle) {
    for (const std::size_t index : blocker.objects) {
        const WiredObject& wired = game.objects[index];
        if (blocker.kind == BlockerKind::Quota) {
            puzzle.actions[*game.maps[wired.map].pay_action].needs.reset();
            continue;
        }
        for (PuzzleRule& rule : puzzle.rules) {
            if (rule.flag == wired.enabled)
                rule.when = is_in_way_when_enabled(wired) ? never() : Formula{};
        }
        for (PuzzleAction& action : puzzle.actions) {
            if (action.flag == wired.unlocked) action.when = never();
        }
    }
}

}  // namespace gg::check
