#include "sim/enemies/defences.hpp"

#include "sim/bosses/reflection.hpp"

namespace gg {
namespace {

bool is_environmental(const Damage& hit) {
    return hit.cause == Cause::Hazard || hit.cause == Cause::Fire || hit.cause == Cause::Fall;
}

bool is_from_behind(const Enemy& enemy, const Damage& hit) {
    return dot(hit.direction, enemy.facing) > 0.0f;
}

float guard_multiplier(const Enemy& enemy, const Guard& guard, const Damage& hit) {
    if (is_environmental(hit)) return 1.0f;
    float multiplier = hit.cause == Cause::Loot ? guard.volley : guard.weapons;
    if (hit.banked) multiplier = guard.banked;
    if (hit.dragged) multiplier = guard.dragged;
    if (is_from_behind(enemy, hit)) multiplier = std::max(multiplier, guard.behind);
    return enemy.guard_is_down || hit.ignores_guard ? std::max(multiplier, 1.0f) : multiplier;
}

// Returns the damage that gets through to the enemy's health.
std::int32_t apply_armour(Enemy& enemy, const Armour& armour, const Damage& hit,
                          std::int32_t damage, Events& events) {
    if (hit.item == armour.item) return scale_count(damage, armour.own_factor);
    if (enemy.plates == 0 || hit.cause == Cause::Fall) return damage;

    enemy.plate_wear += hit.damage;
    const std::int32_t shed = std::min(enemy.plates, enemy.plate_wear / armour.plate_hp);
    enemy.plate_wear %= armour.plate_hp;
    enemy.plates -= shed;
    enemy.loose_plates += shed;
    if (shed > 0) events.emplace_back(PlatesShed{enemy.id, enemy.kind, shed, enemy.position});
    return 0;
}

}  // namespace

std::int32_t apply_defences(Enemy& enemy, const EnemyKind& kind, const Damage& hit,
                            Events& events) {
    // Otherwise an undying enemy could be kept down for good.
    if (kind.undying_ticks > 0 && enemy.guard_is_down) return 0;
    std::int32_t damage = hit.damage;
    if (const float multiplier = guard_multiplier(enemy, kind.guard, hit); multiplier != 1.0f)
        damage = scale_count(damage, multiplier);
    if (damage == 0 && kind.reflection) store_blocked_hit(enemy, *kind.reflection, hit);
    return kind.armour ? apply_armour(enemy, *kind.armour, hit, damage, events) : damage;
}

void knock_down(Enemy& enemy, const EnemyKind& kind, Events& events) {
    constexpr float kHealthPerHaste = 3.0f;
    const auto health_factor = [&] {
        return 1.0f + kHealthPerHaste * kind.undying_gain * static_cast<float>(enemy.knock_downs);
    };
    const float before = health_factor();
    enemy.knock_downs = std::min(enemy.knock_downs + 1, kMaxKnockDowns);
    enemy.max_hp = scale_count(enemy.max_hp, health_factor() / before);
    enemy.hp = enemy.max_hp;
    enemy.rest(kind.undying_ticks);
    enemy.guard_is_down = true;
    events.emplace_back(EnemyStunned{enemy.id, enemy.kind, enemy.position});
}

}  // namespace gg
