#include "sim/attacks/attacks.hpp"

#include "sim/attacks/attack_behaviour.hpp"
#include "sim/enemies/loot_eating.hpp"

namespace gg {
namespace {

void end_attack(Enemy& enemy, const EnemyKind& kind, std::int32_t rest_ticks) {
    enemy.rest(rest_ticks);
    enemy.cooldown_ticks = rest_ticks + scale_count(attack_of(enemy, kind).cooldown_ticks,
                                                    1.0f / haste_of(enemy, kind));
    select_next_attack(enemy, kind);
}

bool is_attack_available(const Attack& attack, const Enemy& enemy) {
    return enemy.phase >= attack.from_phase &&
           enemy.phase <= attack.until_phase.value_or(enemy.phase) &&
           (!attack.only_bare || enemy.plates == 0);
}

}  // namespace

void update_attack_warning(Enemy& enemy, Scene& scene, const LevelContext& context,
                           const Player& target, Events& events) {
    const Attack& attack = attack_of(enemy, context.rules.enemies[enemy.kind]);
    // The aim is locked for the second half of the warning, so that the player can step aside.
    if (enemy.state_ticks * 2 <= attack.warn_ticks)
        enemy.facing = normalized(target.position - enemy.position, enemy.facing);
    const ActiveAttack active{enemy, attack, &target, scene, context, events};
    for (const BehaviourPtr& behaviour : attack.behaviours) behaviour->aim(active);
    if (enemy.state_ticks < attack.warn_ticks) return;

    enemy.enter(EnemyState::Attacking);
    enemy.struck = enemy.stalled = false;
    events.emplace_back(EnemyAttacked{enemy.id, enemy.kind, enemy.position});
    for (const BehaviourPtr& behaviour : attack.behaviours) behaviour->start(active);
}

void update_attack(Enemy& enemy, Scene& scene, const LevelContext& context, const Player* target,
                   Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    const Attack& attack = attack_of(enemy, kind);
    if (enemy.stalled && attack.stun_ticks > 0) {
        end_attack(enemy, kind, attack.stun_ticks);
        enemy.guard_is_down = true;
        events.emplace_back(EnemyStunned{enemy.id, enemy.kind, enemy.position});
        return;
    }
    enemy.velocity = enemy.facing * attack.dash_speed;
    const ActiveAttack active{enemy, attack, target, scene, context, events};
    for (const BehaviourPtr& behaviour : attack.behaviours) behaviour->update(active);
    if (enemy.state_ticks < attack.ticks) return;
    end_attack(enemy, kind, attack.recover_ticks);
    for (const BehaviourPtr& behaviour : attack.behaviours) behaviour->finish(active);
}

void select_next_attack(Enemy& enemy, const EnemyKind& kind) {
    const auto count = static_cast<std::int32_t>(kind.attacks.size());
    for (std::int32_t tried = 0; tried < count; ++tried) {
        enemy.attack = (enemy.attack + 1) % count;
        if (is_attack_available(attack_of(enemy, kind), enemy)) return;
    }
}

void update_boss_phase(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events) {
    constexpr std::int32_t kPhaseChangeTicks = 70;
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    const auto next = static_cast<std::size_t>(enemy.phase);
    // A leap must end first, because it may be over a wall.
    if (next >= kind.phases.size() || enemy.is_leaping() ||
        enemy.hp >= scale_count(enemy.max_hp, kind.phases[next].below))
        return;
    ++enemy.phase;
    end_attack(enemy, kind, kPhaseChangeTicks);
    drop_eaten_loot(enemy, scene, context);
    events.emplace_back(PhaseBegan{enemy.id, enemy.kind, enemy.phase, enemy.position});
}

void spawn_summons(Scene& scene, const LevelContext& context, Events& events) {
    for (std::size_t slot = 0; slot < scene.enemies.capacity(); ++slot) {
        const Enemy& enemy = scene.enemies.slots[slot];
        if (enemy.state != EnemyState::Attacking || enemy.state_ticks != 0 || enemy.hp <= 0)
            continue;
        const Attack& attack = attack_of(enemy, context.rules.enemies[enemy.kind]);
        const Handle<Enemy> handle = scene.enemies.handle_of(enemy);
        for (const BehaviourPtr& behaviour : attack.behaviours)
            behaviour->spawn_enemies(handle, scene, context, events);
    }
}

}  // namespace gg
