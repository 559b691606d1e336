#include "sim/enemies/statuses.hpp"

namespace gg {

void apply_status(Enemy& enemy, const EnemyKind& kind, const StatusEffect& effect) {
    if (effect.ticks == 0 || !flinches(kind)) return;
    enemy.status = effect.status;
    enemy.status_ticks = effect.ticks;
    const bool attacking =
        enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking;
    if (attacking && effect.status != Status::Slowed) enemy.rest(0);
}

bool move_by_status(Enemy& enemy, const EnemyKind& kind, Vec2 to_target,
                    const StatusTuning& tuning) {
    constexpr float kWanderDegrees = 3.0f;  // per tick
    if (enemy.has_status(Status::Blinded)) {
        enemy.facing =
            normalized(rotated(enemy.facing, enemy.clockwise ? kWanderDegrees : -kWanderDegrees));
        enemy.velocity = enemy.facing * (kind.speed * tuning.blinded_share);
        return true;
    }
    if (enemy.has_status(Status::Afraid)) {
        enemy.facing = normalized(-to_target, enemy.facing);
        enemy.velocity = enemy.facing * (kind.speed * tuning.afraid_share);
        return true;
    }
    return enemy.has_status(Status::Stunned);
}

}  // namespace gg
