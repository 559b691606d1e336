#include "bot/routes.hpp"

#include "bot/adventure/safeguards.hpp"
#include "bot/jobs.hpp"
#include "physics/bodies.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// The penalty for each node of an obstacle, as the number of extra steps that the bot would walk to
// avoid it.
constexpr std::uint8_t kHazardPenalty = 6;
constexpr std::uint8_t kPropPenalty = 12;
constexpr std::uint8_t kAvoidPenalty = 40;
constexpr std::uint8_t kOilPenalty = 1;

// Fills `area_costs` with the costs that overlap `area`. A prop at `goal` is not counted as an
// obstacle.
void find_area_costs(const Perception& perception, const Box& area, Vec2 goal,
                     std::vector<AreaCost>& area_costs) {
    area_costs.clear();
    const auto add_cost = [&](const Box& ground, std::uint8_t steps) {
        if (overlap(ground, area)) area_costs.push_back({ground, steps});
    };
    const auto add_prop_cost = [&](const physics::CircleObstacle& post) {
        const float half = post.radius + perception.tuning.player.radius - 1.0f;
        if (post.position != goal) add_cost(box_around(post.position, {half, half}), kPropPenalty);
    };
    for_each_obstacle(perception.scene, perception.tuning, add_prop_cost);
    for (const Barrel& barrel : perception.scene.barrels)
        add_prop_cost({barrel.position, perception.tuning.barrel.radius});
    for (const Hazard& hazard : perception.scene.hazards) {
        if (const std::optional<Box> ground = damage_area(hazard, perception.rules))
            add_cost(*ground, kHazardPenalty);
    }
    const auto avoid = [&](const Box& ground) {
        if (!contains(ground, goal)) add_cost(ground, kAvoidPenalty);
    };
    for_each_area_to_avoid(perception, avoid);
    for (const Exit& exit : perception.scene.exits) {
        if (perception.avoids_exits && exit.opened_at)
            avoid(inflated(exit.area, 2 * perception.tuning.player.radius));
    }
    for_each_sleeper_to_avoid(perception, [&](Vec2 sleeper) {
        add_cost(box_around(sleeper, 2 * perception.tuning.player.walk_noise), kPropPenalty);
    });
    const Vec2 puddle{perception.tuning.oil.half_width, perception.tuning.oil.half_height};
    for (const Slick& slick : perception.scene.slicks) {
        if (!slick.owner) add_cost(box_around(slick.position, puddle), kOilPenalty);
    }
}

bool is_direct_path_clear(const Perception& perception, Vec2 to,
                          std::span<const AreaCost> area_costs) {
    const Segment walk{perception.me.position, to};
    const auto is_crossed = [&](const AreaCost& area_cost) {
        return !contains(area_cost.area, walk.from) && intersect_box(walk, area_cost.area);
    };
    return std::none_of(area_costs.begin(), area_costs.end(), is_crossed) &&
           can_walk_straight(perception.context, walk.from, walk.to);
}

void plan_route(Route& route, const Perception& perception, Vec2 goal, PathSearch& search) {
    const Terrain& terrain = perception.context.terrain;
    route = {.goal = goal};
    const std::optional<int> start = nearest_node(perception.context, perception.me.position);
    const std::optional<int> end = nearest_node(perception.context, goal);
    if (!start || !end || terrain.nav_grid.region(*start) != terrain.nav_grid.region(*end)) return;

    std::vector<AreaCost>& area_costs = perception.buffers.route_costs;
    find_area_costs(perception, perception.context.level.bounds, goal, area_costs);
    for (const int node :
         search.find(terrain.nav_grid, terrain.walk_blockers().grid(), area_costs, *start, *end)) {
        if (route.count == std::ssize(route.points)) break;
        route.points[route.count++] = terrain.nav_grid.spot(node);
    }
}

// Returns the farthest of the next few waypoints that the bot can walk straight to, or nothing if
// it has left the route.
std::optional<Vec2> next_on_route(Route& route, const Perception& perception,
                                  std::span<const AreaCost> area_costs) {
    constexpr std::int32_t kLookAhead = 5;
    constexpr float kMaxWaypointDistance = 56.0f;
    const auto count = std::min(route.count, static_cast<std::int32_t>(route.points.size()));
    if (route.passed < 0 || route.passed >= count) return std::nullopt;

    const auto distance_to_point = [&](std::int32_t index) {
        return perception.distance_to(route.points[index]);
    };
    while (route.passed + 1 < count &&
           distance_to_point(route.passed + 1) <= distance_to_point(route.passed))
        ++route.passed;
    for (std::int32_t index = std::min(route.passed + kLookAhead, count - 1); index > route.passed;
         --index) {
        if (distance_to_point(index) > kMaxWaypointDistance) continue;
        // Ignore area costs for the very next waypoint, because the route may have to cross such an
        // area.
        const bool is_next = index == route.passed + 1;
        if (is_direct_path_clear(perception, route.points[index],
                                 is_next ? std::span<const AreaCost>{} : area_costs))
            return route.points[index];
    }
    return std::nullopt;
}

float arrival_radius(Task task, const Tuning& tuning) {
    switch (task) {
        case Task::Use:
            return tuning.interaction.reach * 0.6f;
        case Task::Smash:
            return tuning.shovel.reach * 0.7f;
        case Task::Wait:
        case Task::Roam:
        case Task::Join:
            return tuning.taking.reach;
        case Task::Fetch:
        case Task::Leave:
        case Task::Work:
        case Task::Bat:
            break;
    }
    return tuning.player.radius;
}

}  // namespace

std::optional<int> nearest_node(const LevelContext& context, Vec2 place) {
    if (const std::optional<int> node = context.terrain.node_at(place)) return node;
    return context.terrain.node_at(nearest_standing_point(context, place));
}

bool has_path_to(const Perception& perception, Vec2 place) {
    const physics::NavGrid& nav_grid = perception.context.terrain.nav_grid;
    const std::optional<int> here = nearest_node(perception.context, perception.me.position);
    const std::optional<int> there = nearest_node(perception.context, place);
    return here && there && nav_grid.region(*here) == nav_grid.region(*there);
}

std::optional<Box> damage_area(const Hazard& hazard, const Rules& rules) {
    constexpr float kMargin = 4.0f;
    if (!hazard.enabled) return std::nullopt;
    const HazardKind& kind = rules.hazards[hazard.kind];
    if (kind.style == HazardStyle::Floor) return inflated(hazard.area, kMargin);
    if (kind.style != HazardStyle::Blade) return std::nullopt;
    const Box swing = box_around(centre_of(hazard.area), {size_of(hazard.area).x / 2, 0.0f});
    return inflated(swing, kind.radius + kMargin);
}

Vec2 direction_to_goal(BotState& state, const Perception& perception, PathSearch& search) {
    constexpr float kDirectPathRange = 120.0f;
    constexpr float kReplanDistance = 24.0f;
    const Vec2 here = perception.me.position;
    const Vec2 goal = state.goal.place;
    if (within(here, goal, arrival_radius(state.goal.task, perception.tuning)) &&
        perception.has_line_of_sight(goal))
        return {};

    std::vector<AreaCost>& area_costs = perception.buffers.nearby_costs;
    find_area_costs(perception, box_around(here, kDirectPathRange), goal, area_costs);
    if (within(here, goal, kDirectPathRange) && is_direct_path_clear(perception, goal, area_costs))
        return normalized(goal - here);

    std::optional<Vec2> next;
    if (within(state.route.goal, goal, kReplanDistance))
        next = next_on_route(state.route, perception, area_costs);
    if (!next) {
        plan_route(state.route, perception, goal, search);
        next = next_on_route(state.route, perception, area_costs);
    }
    const Vec2 fallback = state.route.count > 1 ? state.route.points[1] : goal;
    return normalized(next.value_or(fallback) - here);
}

}  // namespace gg::bot
