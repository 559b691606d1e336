#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Awake, with its kind's table, at the nearest place where it fits.
Enemy& add_enemy(Scene& scene, const Stage& stage, EnemyKindId kind, Vec2 position);

// The same, but out of the ground; and as danger rises it is more and more often an elite.
void raise_enemy(Scene& scene, const Stage& stage, EnemyKindId kind, Vec2 position, Events& events);

// A chest was opened at `point`: the spawners that hear it owe their bursts.
void rouse_spawners(Scene& scene, Vec2 point, const Tuning& tuning);

void run_spawners(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
