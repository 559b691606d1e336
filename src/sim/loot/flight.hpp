#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Returns the flight tuning with the sandbox's knob overrides applied.
FlightTuning flight_tuning(const Scene& scene, const Tuning& tuning);

struct KnobRange {
    float min;
    float max;
    float FlightTuning::*field;
};
KnobRange knob_range(Knob knob);

// Advances vertical motion and bouncing by one tick. Returns true if the object hit the ground.
bool step_height(float& z, float& vz, const FlightTuning& flight);

void update_loot_flight(Scene& scene, const LevelContext& context, Events& events);

// Releases loot that a shovel, lodestone or enemy was moving, so that it falls.
void release_loot(Loot& loot, const Scene& scene, const LevelContext& context);

// Returns true if a shovel, lodestone or enemy may take hold of the loot.
bool can_grab_loot(const Loot& loot);

// Cancels the loot's current motion, and starts the given one on behalf of `player`.
void grab_loot(Loot& loot, LootMotion motion, PlayerIndex player);

}  // namespace gg
