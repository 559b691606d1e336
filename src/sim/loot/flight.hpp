#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// One tick of rising, falling and bouncing. Returns whether it touched the ground.
bool step_height(float& z, float& vz, const Tuning::Flight& flight);

// Notes where all loot is, so that the picture can be drawn between this tick and the next.
void remember_loot_places(Scene& scene);

void fly_loose_loot(Scene& scene, const Stage& stage, Events& events);

// Lets go of loot that a shovel or a lodestone had, wherever it is.
void let_fall(Loot& loot, const Scene& scene, const Stage& stage);

// Makes loot a player's to move, whatever it was doing.
void seize(Loot& loot, LootMotion motion, PlayerIndex player);

}  // namespace gg
