#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Returns true for an opponent's shot in flight. A mark on the ground is not a shot.
inline bool is_hostile_shot(const Scene& scene, const Projectile& shot, PlayerIndex player) {
    return (scene.modifiers.pvp ? shot.owner != player : !shot.owner) && shot.velocity != Vec2{};
}

// Starts the shock and the wave, as far as the player's pile is large enough for them.
void spawn_shockwaves(Scene& scene, const Tuning& tuning, const Player& player,
                      float damage_factor);

// Advances each front. It hits what it passes, as loot does, and destroys opponents' shots.
void update_shockwaves(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
