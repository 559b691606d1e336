#include "bot/routes.hpp"

#include "physics/bodies.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// The penalty for each node of an obstacle, as the number of extra steps that the bot would walk to
// avoid it.
constexpr std::uint8_t kHazardPenalty = 6;
constexpr std::uint8_t kPropPenalty = 12;
constexpr std::uint8_t kOilPenalty = 1;

std::optional<int> nearest_node(const Stage& stage, Vec2 place) {
    if (const std::optional<int> node = stage.terrain.node_at(place)) return node;
    return stage.terrain.node_at(standing_room(stage, place));
}

// Returns the costs that overlap `area`. A prop at `goal` is not counted as an obstacle.
std::vector<Toll> find_area_costs(const Outlook& seen, const Box& area, Vec2 goal) {
    std::vector<Toll> tolls;
    const auto add_cost = [&](const Box& ground, std::uint8_t steps) {
        if (overlap(ground, area)) tolls.push_back({ground, steps});
    };
    const auto add_prop_cost = [&](const physics::Post& post) {
        const float half = post.radius + seen.tuning.player.radius - 1.0f;
        if (post.position != goal) add_cost(box_around(post.position, {half, half}), kPropPenalty);
    };
    for_each_post(seen.scene, seen.tuning, add_prop_cost);
    for (const Barrel& barrel : seen.scene.barrels)
        add_prop_cost({barrel.position, seen.tuning.barrel.radius});
    for (const Hazard& hazard : seen.scene.hazards) {
        if (const std::optional<Box> ground = harmful_ground(hazard, seen.rules))
            add_cost(*ground, kHazardPenalty);
    }
    const Vec2 puddle{seen.tuning.oil.half_width, seen.tuning.oil.half_height};
    for (const Slick& slick : seen.scene.slicks)
        add_cost(box_around(slick.position, puddle), kOilPenalty);
    return tolls;
}

bool is_direct_path_clear(const Outlook& seen, Vec2 to, std::span<const Toll> tolls) {
    const Segment walk{seen.me.position, to};
    const auto is_crossed = [&](const Toll& area_cost) {
        return !contains(area_cost.area, walk.from) && entry_into(walk, area_cost.area);
    };
    return std::none_of(tolls.begin(), tolls.end(), is_crossed) &&
           can_walk_straight(seen.stage, walk.from, walk.to);
}

void plan_route(Route& route, const Outlook& seen, Vec2 goal, PathSearch& search) {
    const Terrain& terrain = seen.stage.terrain;
    route = {.goal = goal};
    const std::optional<int> start = nearest_node(seen.stage, seen.me.position);
    const std::optional<int> end = nearest_node(seen.stage, goal);
    if (!start || !end || terrain.walkways.region(*start) != terrain.walkways.region(*end)) return;

    const std::vector<Toll> tolls = find_area_costs(seen, seen.stage.level.bounds, goal);
    for (const int node :
         search.find(terrain.walkways, terrain.footing().grid(), tolls, *start, *end)) {
        if (route.count == std::ssize(route.points)) break;
        route.points[route.count++] = terrain.walkways.spot(node);
    }
}

// Returns the farthest of the next few waypoints that the bot can walk straight to, or nothing if
// it has left the route.
std::optional<Vec2> next_on_route(Route& route, const Outlook& seen, std::span<const Toll> tolls) {
    constexpr std::int32_t kLookAhead = 5;
    constexpr float kMaxWaypointDistance = 56.0f;
    const auto count = std::min(route.count, static_cast<std::int32_t>(route.points.size()));
    if (route.passed < 0 || route.passed >= count) return std::nullopt;

    const auto distance_to_point = [&](std::int32_t index) {
        return seen.away(route.points[index]);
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
        if (is_direct_path_clear(seen, route.points[index],
                                 is_next ? std::span<const Toll>{} : tolls))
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
            break;
    }
    return tuning.player.radius;
}

}  // namespace

bool can_get_to(const Outlook& seen, Vec2 place) {
    const physics::Walkways& walkways = seen.stage.terrain.walkways;
    const std::optional<int> here = nearest_node(seen.stage, seen.me.position);
    const std::optional<int> there = nearest_node(seen.stage, place);
    return here && there && walkways.region(*here) == walkways.region(*there);
}

std::optional<Box> harmful_ground(const Hazard& hazard, const Rules& rules) {
    constexpr float kMargin = 4.0f;
    const HazardKind& kind = rules.hazards[hazard.kind];
    if (kind.style == HazardStyle::Floor) return grown(hazard.area, kMargin);
    if (kind.style != HazardStyle::Blade) return std::nullopt;
    const Box swing = box_around(centre_of(hazard.area), {size_of(hazard.area).x / 2, 0.0f});
    return grown(swing, kind.radius + kMargin);
}

Vec2 step_toward_errand(Mind& mind, const Outlook& seen, PathSearch& search) {
    constexpr float kDirectPathRange = 120.0f;
    constexpr float kReplanDistance = 24.0f;
    const Vec2 here = seen.me.position;
    const Vec2 goal = mind.errand.place;
    if (within(here, goal, arrival_radius(mind.errand.task, seen.tuning)) && seen.in_line(goal))
        return {};

    const std::vector<Toll> tolls =
        find_area_costs(seen, grown({here, here}, kDirectPathRange), goal);
    if (within(here, goal, kDirectPathRange) && is_direct_path_clear(seen, goal, tolls))
        return normalized(goal - here);

    std::optional<Vec2> next;
    if (within(mind.route.goal, goal, kReplanDistance))
        next = next_on_route(mind.route, seen, tolls);
    if (!next) {
        plan_route(mind.route, seen, goal, search);
        next = next_on_route(mind.route, seen, tolls);
    }
    const Vec2 fallback = mind.route.count > 1 ? mind.route.points[1] : goal;
    return normalized(next.value_or(fallback) - here);
}

}  // namespace gg::bot
