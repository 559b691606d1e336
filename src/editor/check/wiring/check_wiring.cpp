#include "editor/check/wiring/check_wiring.hpp"

#include "editor/check/reachability.hpp"
#include "editor/check/wiring/build_game.hpp"
#include "editor/check/wiring/explain.hpp"
#include "editor/check/wiring/object_shapes.hpp"

namespace gg::check {
namespace {

bool has_ending(const LinkedMaps& linked) {
    for (std::size_t map = 0; map < linked.reports.size(); ++map) {
        const std::vector<InferredObject>& objects = linked.reports[map].objects;
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (is_one_of<ExitDef>(objects[index].def) && !linked.target_of(map, index))
                return true;
        }
    }
    return false;
}

// In a single map with none of these, reachability has already proved all that there is to prove.
bool needs_solving(const LevelReport& report) {
    const Level& level = report.context->level;
    const auto affects_route = [&](const LevelObject& object) {
        const auto* const enemy = std::get_if<EnemyDef>(&object.def);
        return !object.when.empty() || is_one_of<SwitchDef>(object.def) ||
               !barrier_shapes(object).empty() ||
               (enemy && report.context->rules.enemies[enemy->kind].boss);
    };
    return level.starts.size() > 1 ||
           std::any_of(level.objects.begin(), level.objects.end(), affects_route);
}

Verdict verdict_of(const LinkedMaps& linked, const PuzzleSolution& solution) {
    if (!has_ending(linked) && solution.decides_all_flags) return Verdict::NoEnding;
    if (!solution.reached[Puzzle::kEnding]) return Verdict::Unknown;
    if (!solution.decides_all_flags) return Verdict::ObjectsUnknown;
    return solution.tried_all_key_orders ? Verdict::Finishable : Verdict::KeyOrderUnknown;
}

class WiringChecker {
public:
    WiringChecker(LinkedMaps& linked, const SearchLimits& limits)
        : linked_(&linked),
          game_(build_wired_game(linked)),
          puzzle_(game_.puzzle),
          limits_(limits) {}

    Verdict run() {
        // A fault may hide others, which show once it is waived.
        constexpr int kMaxRounds = 8;
        for (const std::size_t index : game_.unhittable) {
            report(game_.objects[index],
                   "no volley from the floor that players can reach hits it after a bounce");
        }
        solution_ = solve_puzzle(puzzle_, limits_);
        const Verdict verdict = verdict_of(*linked_, solution_);
        for (const std::int32_t action : solution_.dead_ends)
            faults_of(game_.action_owners[action]).push_back(explain_dead_end(game_, action));
        for (int round = 0; round < kMaxRounds; ++round) {
            if (!report_and_waive_blockers()) {
                report_unreached_goals();
                break;
            }
            solution_ = solve_flags(puzzle_, limits_);
        }
        return verdict;
    }

private:
    Faults& faults_of(std::size_t object) const {
        return linked_->reports[game_.objects[object].map].faults;
    }
    void report(const WiredObject& wired, std::string_view problem) const {
        linked_->reports[wired.map].faults.push_back(fault_of(game_, wired, problem));
    }

    // Returns false if there is no new one.
    bool report_and_waive_blockers() {
        bool has_new = false;
        std::set<ResourceId> shortages;
        for (const Blocker& blocker : find_root_blockers(game_, puzzle_, solution_, limits_)) {
            const bool is_quota = blocker.kind == BlockerKind::Quota;
            if (!reported_.emplace(blocker.objects.front(), is_quota).second) continue;
            has_new = true;
            const std::optional<ResourceId> key = find_key_shortage(game_, blocker, solution_);
            if (!key || shortages.insert(*key).second)
                faults_of(blocker.objects.front())
                    .push_back(explain_blocker(game_, blocker, solution_));
            waive(game_, blocker, puzzle_);
        }
        for (PuzzleAction& action : puzzle_.actions) {
            if (action.spends && shortages.contains(action.needs->resource)) {
                action.needs.reset();
                action.spends = false;
            }
        }
        return has_new;
    }

    void report_unreached_goals() const {
        for (const WiredObject& wired : game_.objects) {
            const WiredMap& map = game_.maps[wired.map];
            if (!is_goal(wired.object.def) || solution_.possible[*wired.done] ||
                !solution_.reached[map.visited])
                continue;
            // The other players of a party may start elsewhere.
            const bool is_exit = is_one_of<ExitDef>(wired.object.def);
            if (!is_exit && map.report->context->level.starts.size() > 1) continue;
            report(wired, is_exit ? "cannot be reached while it is open, in any order of play"
                                  : "cannot be reached in any order of play");
        }
    }

    LinkedMaps* linked_;
    WiredGame game_;
    Puzzle puzzle_;  // with the faults found so far waived
    SearchLimits limits_;
    PuzzleSolution solution_;
    std::set<std::pair<std::size_t, bool>> reported_;  // an object, and whether for its quota
};

}  // namespace

Verdict check_wiring(LinkedMaps& linked, const SearchLimits& limits) {
    if (linked.reports.size() > 1 || needs_solving(linked.reports.front()))
        return WiringChecker(linked, limits).run();
    return has_ending(linked) ? Verdict::Finishable : Verdict::NoEnding;
}

}  // namespace gg::check
