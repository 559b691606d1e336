#include "sim/enemies/patrols.hpp"

#include "sim/enemies/noise.hpp"

namespace gg {
namespace {

void advance_waypoint(Patrol& patrol) {
    const auto count = static_cast<std::int32_t>(patrol.route.points.size());
    const bool is_at_end = patrol.next == (patrol.reversed ? 0 : count - 1);
    if (is_at_end && !patrol.route.closed) patrol.reversed = !patrol.reversed;
    patrol.next = (patrol.next + (patrol.reversed ? count - 1 : 1)) % count;
}

}  // namespace

void begin_patrol(Scene& scene, Enemy& enemy, const Outline& route) {
    const std::vector<Segment> edges = edges_of(route);
    const auto distance_to = [&](const Segment& edge) {
        return length_squared(closest_point(edge, enemy.position) - enemy.position);
    };
    const auto nearest = std::min_element(
        edges.begin(), edges.end(),
        [&](const Segment& a, const Segment& b) { return distance_to(a) < distance_to(b); });
    const auto next = (nearest - edges.begin() + 1) % std::ssize(route.points);

    enemy.enter(EnemyState::Patrolling);
    enemy.patrol = static_cast<std::int32_t>(scene.patrols.size());
    scene.patrols.push_back({route, static_cast<std::int32_t>(next)});
}

void update_patrol(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events) {
    constexpr float kWaypointReach = 4.0f;
    constexpr std::int32_t kMinTicksBetweenTurns = 30;
    constexpr float kSightReach = 96.0f;
    constexpr float kWalkSpeedFactor = 0.6f;
    const auto is_in_sight = [&](const Player& player) {
        return context.terrain.walls.is_line_clear(enemy.position, player.position);
    };
    const bool has_route = enemy.patrol >= 0 && enemy.patrol < std::ssize(scene.patrols);
    if (!has_route || nearest_player(scene, enemy.position, kSightReach, is_in_sight)) {
        wake_enemy(enemy, context.rules.tuning, events);
        return;
    }

    Patrol& patrol = scene.patrols[enemy.patrol];
    // It turns back at a shut door, or at anything else that blocks its route.
    const bool is_blocked = enemy.stalled && enemy.state_ticks >= kMinTicksBetweenTurns;
    if (is_blocked) patrol.reversed = !patrol.reversed;
    if (is_blocked || within(enemy.position, patrol.route.points[patrol.next], kWaypointReach)) {
        advance_waypoint(patrol);
        enemy.state_ticks = 0;
    }
    const Vec2 to_waypoint = patrol.route.points[patrol.next] - enemy.position;
    const float speed = context.rules.enemies[enemy.kind].speed * kWalkSpeedFactor;
    enemy.velocity = clamp_length(to_waypoint, speed);
    enemy.facing = normalized(to_waypoint, enemy.facing);
}

}  // namespace gg
