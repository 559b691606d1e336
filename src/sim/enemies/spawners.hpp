#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Adds an awake enemy with its kind's loot table, at the nearest position where it fits.
Enemy& add_enemy(Scene& scene, const LevelContext& context, EnemyKindId kind, Vec2 position);

// Like add_enemy, but the enemy rises out of the ground. Its chance of being an elite grows with
// the danger.
Enemy& spawn_enemy(Scene& scene, const LevelContext& context, EnemyKindId kind, Vec2 position,
                   Events& events);

// The enemy makes its entrance if it has one, and otherwise climbs out of the ground.
void begin_rising(Enemy& enemy, const EnemyKind& kind, Events& events);

// Called when a chest is opened at `point`. Each spawner in earshot queues its burst of enemies.
void alert_spawners(Scene& scene, Vec2 point, float reach, const Tuning& tuning);

// Returns how many enemies a spawner raises at once, on average. It grows with the players' gold.
float crowd_size(const Scene& scene, const Rules& rules);

void update_spawners(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
