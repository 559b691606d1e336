#include "sim/enemies/fleeing.hpp"

namespace gg {
namespace {

Vec2 escape_direction(const Enemy& enemy, const LevelContext& context, Vec2 threat) {
    constexpr int kDirections = 12;
    constexpr float kLookAhead = 72.0f;
    constexpr float kRoomWeight = 0.9f;  // high enough that it doubles back out of a corner
    constexpr float kSteadiness = 14.0f;
    const physics::Walls& blockers = context.terrain.walk_blockers();
    Vec2 best = enemy.facing;
    float best_score = -kMaxNumber;
    for (int index = 0; index < kDirections; ++index) {
        const Vec2 direction = fan_direction({1.0f, 0.0f}, 360.0f, index, kDirections);
        const Vec2 ahead = enemy.position + direction * kLookAhead;
        const std::optional<physics::RayHit> wall = blockers.raycast(enemy.position, ahead);
        const Vec2 end = wall ? wall->point : ahead;
        const float score = distance(end, threat) + kRoomWeight * distance(end, enemy.position) +
                            kSteadiness * dot(direction, enemy.facing);
        if (score <= best_score) continue;
        best = direction;
        best_score = score;
    }
    return best;
}

}  // namespace

bool flee(Enemy& enemy, const Scene& scene, const LevelContext& context, Vec2 threat, float speed) {
    constexpr std::int32_t kTurnIntervalTicks = 8;
    constexpr float kTemptedShare = 0.3f;
    const float keep_distance = context.rules.enemies[enemy.kind].keep_distance;
    if (!within(enemy.position, threat, keep_distance * (enemy.loot_target ? kTemptedShare : 1.0f)))
        return false;
    if ((scene.tick + enemy.id) % kTurnIntervalTicks == 0)
        enemy.facing = escape_direction(enemy, context, threat);
    enemy.velocity = enemy.facing * speed;
    return true;
}

}  // namespace gg
