#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// What the attack behaviours that move loot have in common. Only one enemy sweeps loot at a time.
namespace gg {

struct LootSweep {
    Scene& scene;
    const LevelContext& context;
    Enemy& enemy;
    PlayerIndex credited_player;  // gets the credit for damage that the loot does
    Events& events;

    const EnemyKind& kind() const { return context.rules.enemies[enemy.kind]; }
    // Returns true if the sweep holds the loot. It cannot take recalled loot, persistent pickups or
    // weapons.
    bool try_grab(Loot& loot) const;
};

// Runs one tick of the sweeper's attack. If `sweeper` is null, any swept loot is released.
void update_loot_sweep(Scene& scene, const LevelContext& context, Enemy* sweeper, Events& events);

}  // namespace gg
