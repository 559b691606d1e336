#include "bot/routes.hpp"

#include "physics/bodies.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// Tolls, in steps of the way round that she would rather take.
constexpr std::uint8_t kHazardToll = 6;
constexpr std::uint8_t kPropToll = 12;
constexpr std::uint8_t kSlipperyToll = 1;

std::optional<int> node_beside(const Stage& stage, Vec2 place) {
    if (const std::optional<int> node = stage.terrain.node_at(place)) return node;
    return stage.terrain.node_at(standing_room(stage, place));
}

// Of those that touch `area`. What she is going to is not in her way.
std::vector<Toll> tolls_in(const Outlook& seen, const Box& area, Vec2 goal) {
    std::vector<Toll> tolls;
    const auto charge = [&](const Box& ground, std::uint8_t steps) {
        if (overlap(ground, area)) tolls.push_back({ground, steps});
    };
    const auto charge_prop = [&](const physics::Post& post) {
        const float half = post.radius + seen.tuning.player.radius - 1.0f;
        if (post.position != goal) charge(box_around(post.position, {half, half}), kPropToll);
    };
    for_each_post(seen.scene, seen.tuning, charge_prop);
    for (const Barrel& barrel : seen.scene.barrels)
        charge_prop({barrel.position, seen.tuning.barrel.radius});
    for (const Hazard& hazard : seen.scene.hazards) {
        if (const std::optional<Box> ground = harmful_ground(hazard, seen.rules))
            charge(*ground, kHazardToll);
    }
    const Vec2 puddle{seen.tuning.oil.half_width, seen.tuning.oil.half_height};
    for (const Slick& slick : seen.scene.slicks)
        charge(box_around(slick.position, puddle), kSlipperyToll);
    return tolls;
}

bool is_plain_walk(const Outlook& seen, Vec2 to, std::span<const Toll> tolls) {
    const Segment walk{seen.me.position, to};
    const auto is_crossed = [&](const Toll& toll) {
        return !contains(toll.area, walk.from) && entry_into(walk, toll.area);
    };
    return std::none_of(tolls.begin(), tolls.end(), is_crossed) &&
           can_walk_straight(seen.stage, walk.from, walk.to);
}

void plan_route(Route& route, const Outlook& seen, Vec2 goal, PathSearch& search) {
    const Terrain& terrain = seen.stage.terrain;
    route = {.goal = goal};
    const std::optional<int> start = node_beside(seen.stage, seen.me.position);
    const std::optional<int> end = node_beside(seen.stage, goal);
    if (!start || !end || terrain.walkways.region(*start) != terrain.walkways.region(*end)) return;

    const std::vector<Toll> tolls = tolls_in(seen, seen.stage.level.bounds, goal);
    for (const int node :
         search.find(terrain.walkways, terrain.footing().grid(), tolls, *start, *end)) {
        if (route.count == std::ssize(route.points)) break;
        route.points[route.count++] = terrain.walkways.spot(node);
    }
}

// The farthest of the next few points that she can walk straight to. None if she has lost the way.
std::optional<Vec2> next_on_route(Route& route, const Outlook& seen, std::span<const Toll> tolls) {
    constexpr std::int32_t kLookAhead = 5;
    constexpr float kStrayed = 56.0f;
    const auto count = std::min(route.count, static_cast<std::int32_t>(route.points.size()));
    if (route.passed < 0 || route.passed >= count) return std::nullopt;

    const auto away = [&](std::int32_t index) { return seen.away(route.points[index]); };
    while (route.passed + 1 < count && away(route.passed + 1) <= away(route.passed)) ++route.passed;
    for (std::int32_t index = std::min(route.passed + kLookAhead, count - 1); index > route.passed;
         --index) {
        if (away(index) > kStrayed) continue;
        // The very next point may be on ground that the way had to cross.
        const bool is_next = index == route.passed + 1;
        if (is_plain_walk(seen, route.points[index], is_next ? std::span<const Toll>{} : tolls))
            return route.points[index];
    }
    return std::nullopt;
}

float near_enough_for(Task task, const Tuning& tuning) {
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
    const std::optional<int> here = node_beside(seen.stage, seen.me.position);
    const std::optional<int> there = node_beside(seen.stage, place);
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
    constexpr float kInPlainSight = 120.0f;
    constexpr float kGoalMoved = 24.0f;
    const Vec2 here = seen.me.position;
    const Vec2 goal = mind.errand.place;
    if (within(here, goal, near_enough_for(mind.errand.task, seen.tuning)) && seen.in_line(goal))
        return {};

    const std::vector<Toll> tolls = tolls_in(seen, grown({here, here}, kInPlainSight), goal);
    if (within(here, goal, kInPlainSight) && is_plain_walk(seen, goal, tolls))
        return normalized(goal - here);

    std::optional<Vec2> next;
    if (within(mind.route.goal, goal, kGoalMoved)) next = next_on_route(mind.route, seen, tolls);
    if (!next) {
        plan_route(mind.route, seen, goal, search);
        next = next_on_route(mind.route, seen, tolls);
    }
    const Vec2 last_resort = mind.route.count > 1 ? mind.route.points[1] : goal;
    return normalized(next.value_or(last_resort) - here);
}

}  // namespace gg::bot
