#include "check/places.hpp"

#include "check/yield.hpp"
#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

template <class... Defs>
bool is_one_of(const Plan& plan) {
    return (std::holds_alternative<Defs>(plan) || ...);
}

bool is_inside_wall(const Stage& stage, Vec2 point) {
    if (stage.terrain.node_at(point)) return false;
    const std::vector<Outline>& walls = stage.level.walls;
    return std::any_of(walls.begin(), walls.end(),
                       [&](const Outline& wall) { return contains(wall, point); });
}

std::optional<std::string> placement_error(const Stage& stage, Vec2 point) {
    if (!contains(stage.level.bounds, point))
        return fmt::format("is off the map, at {:.0f}, {:.0f}", point.x, point.y);
    if (is_inside_wall(stage, point))
        return fmt::format("is inside a wall, at {:.0f}, {:.0f}", point.x, point.y);
    return std::nullopt;
}

void add_fault(Report& report, const MeantObject& object, std::string_view problem) {
    report.faults.push_back({object.source->where,
                             fmt::format("{}: {}", label_of(*object.source), problem),
                             object.position});
}

// Picking up a gun is an interaction, like opening a chest. All other loot is collected by getting
// near it.
float pickup_reach(const Rules& rules, const Plan& plan) {
    const Tuning& tuning = rules.tuning;
    const LootPlan* const loot = std::get_if<LootPlan>(&plan);
    if (loot && rules.items[loot->item].weapon) return tuning.interaction.reach;
    return std::max(loot ? loot->radius : tuning.taking.reach, tuning.taking.magnet_reach);
}

Access access_to(const Stage& stage, const AccessMap& access, const MeantObject& object) {
    // A player cannot quite touch an exit that is flush with a wall, so some overlap is required.
    constexpr float kLeastOverlap = 0.5f;

    const Tuning& tuning = stage.rules.tuning;
    if (is_one_of<ExitPlan>(object.plan))
        return access.to_area(grown(object.area, tuning.player.radius - kLeastOverlap));
    if (is_one_of<LootPlan, LootPointPlan>(object.plan)) {
        return access.to_point(out_of_walls(stage, object.position),
                               pickup_reach(stage.rules, object.plan));
    }
    const bool is_crate = is_one_of<CratePointPlan>(object.plan);
    return access.to_point(object.position,
                           is_crate ? tuning.crates.reach : tuning.interaction.reach);
}

// Fuel that can be reached only with the jetpack does not count.
bool offers_fuel(const Report& report, const AccessMap& access) {
    const Stage& stage = *report.stage;
    const Yield fuel(stage.rules, Action::Fuel, stage.level, report.objects);
    return std::any_of(
        report.objects.begin(), report.objects.end(), [&](const MeantObject& object) {
            if (fuel.most_from(object) == 0.0) return false;
            return !is_goal(object.plan) || access_to(stage, access, object) != Access::Jetpack;
        });
}

void check_starts(Report& report) {
    std::vector<Vec2> starts;
    bool any_misplaced = false;
    for (const MeantObject& object : report.objects) {
        if (!is_one_of<StartPlan>(object.plan)) continue;
        starts.push_back(object.position);
        if (const auto problem = placement_error(*report.stage, object.position)) {
            if (!object.class_is_guessed) add_fault(report, object, *problem);
            any_misplaced = true;
        }
    }
    // The game moves a misplaced start to the nearest floor, which may be an enclosed space.
    // Reporting the rest of the level as unreachable would hide the real fault.
    if (!starts.empty()) report.access.emplace(*report.stage, starts, any_misplaced);
}

std::optional<std::string> goal_error(const Report& report, const MeantObject& goal,
                                      bool has_fuel) {
    const Stage& stage = *report.stage;
    // Any part of an exit's area can be used, so its centre may be inside a wall.
    const bool is_exit = is_one_of<ExitPlan>(goal.plan);
    std::optional<std::string> misplaced = placement_error(stage, goal.position);
    if (misplaced && !is_exit) return misplaced;
    if (!report.access) return std::nullopt;

    const Access access = access_to(stage, *report.access, goal);
    if (access == Access::Jetpack && !has_fuel)
        return "cannot be reached without the jetpack, and the level offers no fuel before it";
    if (access != Access::Never) return std::nullopt;
    if (misplaced) return "cannot be reached: it " + *misplaced;
    return "cannot be reached from any start";
}

}  // namespace

bool is_goal(const Plan& plan) {
    return is_one_of<ChestPlan, LootPlan, LootPointPlan, CratePointPlan, ExitPlan, StallPlan>(plan);
}

void check_places(Report& report) {
    check_starts(report);
    const bool has_fuel = report.access && offers_fuel(report, *report.access);
    for (const MeantObject& object : report.objects) {
        if (!is_goal(object.plan) || object.class_is_guessed) continue;
        if (const auto problem = goal_error(report, object, has_fuel))
            add_fault(report, object, *problem);
    }
}

}  // namespace gg::check
