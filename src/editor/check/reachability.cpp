#include "editor/check/reachability.hpp"

#include "editor/check/yield_estimator.hpp"
#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

bool is_inside_wall(const LevelContext& context, Vec2 point) {
    if (context.terrain.node_at(point)) return false;
    const std::vector<Outline>& walls = context.level.walls;
    return std::any_of(walls.begin(), walls.end(),
                       [&](const Outline& wall) { return contains(wall, point); });
}

std::optional<std::string> placement_error(const LevelContext& context, Vec2 point) {
    if (!contains(context.level.bounds, point))
        return fmt::format("is off the map, at {:.0f}, {:.0f}", point.x, point.y);
    if (is_inside_wall(context, point))
        return fmt::format("is inside a wall, at {:.0f}, {:.0f}", point.x, point.y);
    return std::nullopt;
}

// Picking up a gun is an interaction, like opening a chest. All other loot is collected by getting
// near it.
float pickup_reach(const Rules& rules, const ObjectDef& def) {
    const Tuning& tuning = rules.tuning;
    const LootDef* const loot = std::get_if<LootDef>(&def);
    if (loot && rules.items[loot->item].weapon) return tuning.interaction.reach;
    return std::max(loot ? loot->radius : tuning.taking.reach, tuning.taking.magnet_reach);
}

Access access_to(const LevelContext& context, const AccessMap& access,
                 const InferredObject& object) {
    // A player cannot quite touch an exit that is flush with a wall, so some overlap is required.
    constexpr float kMinOverlap = 0.5f;

    const Tuning& tuning = context.rules.tuning;
    if (is_one_of<ExitDef>(object.def))
        return access.to_area(inflated(object.area, tuning.player.radius - kMinOverlap));
    const GoalTarget target = goal_target(context, object);
    return access.to_point(target.point, target.reach);
}

// Fuel that can be reached only with the jetpack does not count.
bool offers_fuel(const LevelReport& report, const AccessMap& access) {
    const LevelContext& context = *report.context;
    const YieldEstimator fuel(report, Action::Fuel);
    return std::any_of(
        report.objects.begin(), report.objects.end(), [&](const InferredObject& object) {
            if (fuel.max_yield(object) == 0.0) return false;
            return !is_goal(object.def) || access_to(context, access, object) != Access::Jetpack;
        });
}

void check_starts(LevelReport& report) {
    std::vector<Vec2> starts;
    for (const InferredObject& object : report.objects) {
        if (!is_one_of<StartDef>(object.def)) continue;
        starts.push_back(object.position);
        if (const auto problem = placement_error(*report.context, object.position)) {
            if (!object.class_is_guessed) report.faults.push_back(object_fault(object, *problem));
            report.has_misplaced_start = true;
        }
    }
    // The game moves a misplaced start to the nearest floor, which may be an enclosed space.
    // Reporting the rest of the level as unreachable would hide the real fault.
    if (!starts.empty()) report.access.emplace(*report.context, starts, report.has_misplaced_start);
}

std::optional<std::string> goal_error(const LevelReport& report, const InferredObject& goal,
                                      bool has_fuel) {
    const LevelContext& context = *report.context;
    // Any part of an exit's area can be used, so its centre may be inside a wall.
    const bool is_exit = is_one_of<ExitDef>(goal.def);
    std::optional<std::string> misplaced = placement_error(context, goal.position);
    if (misplaced && !is_exit) return misplaced;
    if (!report.access) return std::nullopt;

    const Access access = access_to(context, *report.access, goal);
    if (access == Access::Jetpack && !has_fuel)
        return "cannot be reached without the jetpack, and the level offers no fuel before it";
    if (access != Access::Never) return std::nullopt;
    if (misplaced) return "cannot be reached: it " + *misplaced;
    return "cannot be reached from any start";
}

}  // namespace

bool is_goal(const ObjectDef& def) {
    return is_one_of<ChestDef, LootDef, LootPointDef, CratePointDef, ExitDef, StallDef, GraveDef>(
        def);
}

GoalTarget goal_target(const LevelContext& context, const InferredObject& goal) {
    if (is_one_of<LootDef, LootPointDef>(goal.def))
        return {nearest_open_point(context, goal.position), pickup_reach(context.rules, goal.def)};
    const Tuning& tuning = context.rules.tuning;
    return {goal.position,
            is_one_of<CratePointDef>(goal.def) ? tuning.crates.reach : tuning.interaction.reach};
}

void check_reachability(LevelReport& report) {
    check_starts(report);
    // The check of the wiring follows fuel from map to map.
    const bool has_fuel =
        report.setting.is_linked || (report.access && offers_fuel(report, *report.access));
    for (std::size_t index = 0; index < report.objects.size(); ++index) {
        const InferredObject& object = report.objects[index];
        if (!is_goal(object.def)) continue;
        const std::optional<std::string> problem = goal_error(report, object, has_fuel);
        if (problem) report.unreachable.insert(index);
        if (problem && !object.class_is_guessed)
            report.faults.push_back(object_fault(object, *problem));
    }
}

}  // namespace gg::check
