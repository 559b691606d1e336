#include "bot/adventure/barrel_pushing.hpp"

#include "bot/routes.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

float contact_distance(const Tuning& tuning) {
    return tuning.barrel.radius + tuning.player.radius;
}

// Returns the direction of the first straight stretch of the barrel's way.
Vec2 barrel_heading(const Perception& perception, const Barrel& barrel, Vec2 destination,
                    PathSearch& search) {
    constexpr std::size_t kLookAhead = 8;
    constexpr std::uint8_t kPropSteps = 12;
    const Terrain& terrain = perception.context.terrain;
    const float radius = perception.tuning.barrel.radius;
    std::vector<AreaCost> costs;
    for_each_obstacle(
        perception.scene, perception.tuning, [&](const physics::CircleObstacle& post) {
            costs.push_back({box_around(post.position, post.radius + radius), kPropSteps});
        });
    for (const Barrel& other : perception.scene.barrels) {
        if (&other != &barrel)
            costs.push_back({box_around(other.position, 2 * radius), kPropSteps});
    }
    const auto is_clear = [&](Vec2 to) {
        const auto is_crossed = [&](const AreaCost& cost) {
            return intersect_box({barrel.position, to}, cost.area).has_value();
        };
        return terrain.walk_blockers().is_path_clear(barrel.position, to, radius - 1.0f) &&
               std::none_of(costs.begin(), costs.end(), is_crossed);
    };
    const std::optional<int> start = terrain.node_at(barrel.position);
    const std::optional<int> end = terrain.node_at(destination);
    if (is_clear(destination) || !start || !end || !has_path_to(perception, destination))
        return normalized(destination - barrel.position);

    const std::span<const int> path =
        search.find(terrain.nav_grid, terrain.walk_blockers().grid(), costs, *start, *end);
    std::size_t index = std::min(kLookAhead, path.size() - 1);
    while (index > 2 && !is_clear(terrain.nav_grid.spot(path[index]))) --index;
    return normalized(terrain.nav_grid.spot(path[index]) - barrel.position);
}

// Returns the direction nearest to `heading` in which there is room to push.
std::optional<Vec2> push_direction(const Perception& perception, const Barrel& barrel,
                                   Vec2 heading) {
    for (const float degrees : {0.0f, 20.0f, -20.0f, 40.0f, -40.0f, 60.0f, -60.0f}) {
        const Vec2 direction = rotated(heading, degrees);
        if (can_walk_straight(perception.context, barrel.position,
                              barrel.position - direction * contact_distance(perception.tuning)))
            return direction;
    }
    return std::nullopt;
}

// Returns the direction that circles the barrel toward the side `behind`.
Vec2 circle_barrel(const Perception& perception, const Barrel& barrel, Vec2 behind) {
    constexpr float kGap = 4.0f;
    constexpr float kTurnDegrees = 35.0f;
    const Vec2 here = perception.me.position;
    const Vec2 outward = normalized(here - barrel.position);
    const float radius = contact_distance(perception.tuning) + kGap;
    const auto has_room = [&](float sign) {
        for (Vec2 side = outward; dot(side, behind) < unit_vector(kTurnDegrees).x;) {
            side = rotated(side, sign * kTurnDegrees);
            if (!can_walk_straight(perception.context, barrel.position,
                                   barrel.position + side * (radius - kGap)))
                return false;
        }
        return true;
    };
    const float shorter = cross(outward, behind) < 0.0f ? -1.0f : 1.0f;
    const Vec2 next = has_room(shorter) || !has_room(-shorter)
                          ? rotate_toward(outward, behind, kTurnDegrees)
                          : rotated(outward, -shorter * kTurnDegrees);
    return normalized(barrel.position + next * radius - here);
}

}  // namespace

std::optional<Vec2> steer_to_push(const Perception& perception, const Barrel& barrel,
                                  Vec2 destination, PathSearch& search) {
    constexpr float kMaxErrorDegrees = 22.0f;
    constexpr float kArrivalRadius = 3.0f;
    const Vec2 here = perception.me.position;
    if (!within(here, barrel.position, 2 * kSlowPushDistance) ||
        !can_walk_straight(perception.context, here, barrel.position))
        return std::nullopt;
    const float speed = length(barrel.velocity);
    const float roll = speed * speed / (2 * std::max(perception.tuning.barrel.friction, 0.001f));
    if (speed > 0.0f && distance(barrel.position, destination) < roll + kArrivalRadius)
        return Vec2{};

    const std::optional<Vec2> push =
        push_direction(perception, barrel, barrel_heading(perception, barrel, destination, search));
    if (!push) return normalized(barrel.position - here);
    if (dot(normalized(barrel.position - here), *push) < unit_vector(kMaxErrorDegrees).x)
        return circle_barrel(perception, barrel, -*push);
    // Heading for a point on the barrel's near side corrects the line while it pushes.
    return normalized(barrel.position - *push * perception.tuning.barrel.radius - here);
}

std::optional<Vec2> aim_to_dislodge(const Perception& perception, const Barrel& barrel,
                                    Vec2 destination) {
    constexpr float kArcFraction = 0.4f;
    const ShovelTuning& shovel = perception.tuning.shovel;
    const Vec2 here = perception.me.position;
    if (!within(here, barrel.position, kSlowPushDistance) ||
        !within(barrel.velocity, {}, perception.tuning.player.run_speed / 2))
        return std::nullopt;
    PathSearch search;
    const Vec2 heading = barrel_heading(perception, barrel, destination, search);
    if (push_direction(perception, barrel, heading)) return std::nullopt;
    return here + rotate_toward(normalized(barrel.position - here), heading,
                                shovel.arc_degrees * kArcFraction) *
                      shovel.reach;
}

}  // namespace gg::bot
