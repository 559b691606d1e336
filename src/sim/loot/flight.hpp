#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// The tuning's, with what the sandbox's knobs have changed.
Tuning::Flight flight_of(const Scene& scene, const Tuning& tuning);

struct KnobRange {
    float least;
    float most;
    float Tuning::Flight::*sets;
};
KnobRange range_of(Knob knob);

// One tick of rising, falling and bouncing. Returns whether it touched the ground.
bool step_height(float& z, float& vz, const Tuning::Flight& flight);

void fly_loot(Scene& scene, const Stage& stage, Events& events);

// Lets go of loot that a shovel or a lodestone had, wherever it is.
void let_fall(Loot& loot, const Scene& scene, const Stage& stage);

// Whether a shovel or a lodestone can have it.
bool can_be_seized(const Loot& loot);

// Makes loot a player's to move, whatever it was doing.
void seize(Loot& loot, LootMotion motion, PlayerIndex player);

}  // namespace gg
