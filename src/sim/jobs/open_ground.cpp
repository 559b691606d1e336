#include "sim/jobs/open_ground.hpp"

#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

constexpr int kGroundTries = 200;

}  // namespace

bool is_open_ground(const Scene& scene, const LevelContext& context, Vec2 point) {
    constexpr float kWallGap = 16.0f;
    constexpr float kBodyGap = 22.0f;
    constexpr float kPropGap = 30.0f;
    // A tree or a building hides the ground to the north of its foot.
    constexpr Vec2 kHiddenBy{0.0f, 32.0f};
    const physics::DistanceGrid& distances = context.terrain.walk_blockers().grid();
    if (!contains(context.level.bounds, point) ||
        !contains(context.level.bounds, point + kHiddenBy) ||
        distances.clearance(point) < kWallGap ||
        distances.clearance(point + kHiddenBy) < kWallGap / 2 ||
        !is_reachable(scene, context, point))
        return false;

    const Box area = box_around(point, kPropGap);
    bool is_taken = false;
    for_each_obstacle_near(scene, context, area, [&](const physics::CircleObstacle& prop) {
        is_taken = is_taken || within(prop.position, point, kPropGap);
    });
    const auto take_if_touching = [&](const auto& body) {
        is_taken = is_taken || within(body.position, point, kBodyGap);
    };
    for_each_enemy_near(scene, context, area, take_if_touching);
    for_each_barrel_near(scene, context, area, take_if_touching);
    const auto is_near = [&](const auto& thing) { return within(thing.position, point, kPropGap); };
    const auto covers = [&](const auto& thing) { return overlap(thing.area, area); };
    return !is_taken && !find_hazard_near(scene, context, area, covers) &&
           std::none_of(scene.graves.begin(), scene.graves.end(), is_near) &&
           std::none_of(scene.players.begin(), scene.players.end(), is_near) &&
           std::none_of(scene.exits.begin(), scene.exits.end(), covers) &&
           std::none_of(scene.doors.begin(), scene.doors.end(), covers) &&
           std::none_of(scene.plates.begin(), scene.plates.end(), covers);
}

std::optional<Vec2> roll_open_ground(const Scene& scene, const LevelContext& context, Random& rng,
                                     Vec2 centre, float min, float max) {
    for (int attempt = 0; attempt < kGroundTries; ++attempt) {
        const Vec2 direction = unit_vector(roll_degrees(rng));
        const Vec2 point = centre + direction * roll_between(rng, min, max);
        if (is_open_ground(scene, context, point)) return point;
    }
    return std::nullopt;
}

std::optional<Vec2> roll_distant_ground(const Scene& scene, const LevelContext& context,
                                        Random& rng, float min) {
    const Box& bounds = context.level.bounds;
    for (int attempt = 0; attempt < kGroundTries; ++attempt) {
        const float x = roll_between(rng, bounds.min.x, bounds.max.x);
        const Vec2 point{x, roll_between(rng, bounds.min.y, bounds.max.y)};
        const Player* const nearest = nearest_player(scene, point);
        if (nearest && within(nearest->position, point, min)) continue;
        if (is_open_ground(scene, context, point)) return point;
    }
    return std::nullopt;
}

}  // namespace gg
