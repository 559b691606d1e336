#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Returns the flight tuning with the sandbox's knob overrides applied.
Tuning::Flight flight_of(const Scene& scene, const Tuning& tuning);

struct KnobRange {
    float least;
    float most;
    float Tuning::Flight::*sets;
};
KnobRange range_of(Knob knob);

// Advances vertical motion and bouncing by one tick. Returns true if the object hit the ground.
bool step_height(float& z, float& vz, const Tuning::Flight& flight);

void fly_loot(Scene& scene, const Stage& stage, Events& events);

// Releases loot that a shovel, lodestone or enemy was moving, so that it falls.
void let_fall(Loot& loot, const Scene& scene, const Stage& stage);

// Returns true if a shovel, lodestone or enemy may take hold of the loot.
bool can_be_seized(const Loot& loot);

// Cancels the loot's current motion, and starts the given one on behalf of `player`.
void seize(Loot& loot, LootMotion motion, PlayerIndex player);

}  // namespace gg
