#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// Runs an enemy's attacks through their stages. What an attack does is in its behaviours.
namespace gg {

// Runs one tick of an attack's warning, and starts the attack when the warning ends.
void update_attack_warning(Enemy& enemy, Scene& scene, const LevelContext& context,
                           const Player& target, Events& events);

// Runs one tick of the attack itself. `target` is null if no player can be attacked.
void update_attack(Enemy& enemy, Scene& scene, const LevelContext& context, const Player* target,
                   Events& events);

// Advances to the enemy's next attack that its phase and armour allow.
void select_next_attack(Enemy& enemy, const EnemyKind& kind);

// Starts the next phase once the boss's health falls below that phase's threshold. The boss pauses
// and drops all the loot that it has eaten.
void update_boss_phase(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events);

inline float haste_of(const Enemy& enemy, const EnemyKind& kind) {
    const std::size_t entered = std::min(static_cast<std::size_t>(enemy.phase), kind.phases.size());
    return (entered == 0 ? 1.0f : kind.phases[entered - 1].haste) +
           kind.undying_gain * static_cast<float>(enemy.knock_downs);
}

// Spawns the summons of attacks that began this tick. This is a separate pass because it adds to
// the enemy pool.
void spawn_summons(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
