#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// One tick of the warning, at the end of which the attack begins.
void warn_of_attack(Enemy& enemy, Scene& scene, const Stage& stage, const Player& prey,
                    Events& events);

// One tick of the attack itself. There is no prey once all are dead.
void press_attack(Enemy& enemy, Scene& scene, const Stage& stage, const Player* prey,
                  Events& events);

// Moves on to the next of its attacks that its phase and its armour allow.
void ready_next_attack(Enemy& enemy, const EnemyKind& kind);

// When its health has fallen far enough, a boss roars and coughs up all that it has swallowed.
void enter_due_phase(Enemy& enemy, Scene& scene, const Stage& stage, Events& events);

inline float haste_of(const Enemy& enemy, const EnemyKind& kind) {
    const std::size_t entered = std::min(static_cast<std::size_t>(enemy.phase), kind.phases.size());
    return entered == 0 ? 1.0f : kind.phases[entered - 1].haste;
}

// For attacks that began this tick. Apart from the rest, because it adds to the pool of enemies.
void raise_summoned(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
