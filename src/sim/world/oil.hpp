#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

bool on_oil(const Scene& scene, const LevelContext& context, Vec2 point);

// Returns a character's next velocity on oil, where it only gradually approaches `desired`.
Vec2 velocity_on_oil(Vec2 velocity, Vec2 desired, const Tuning& tuning);

// Adds puddles round `point`, never on the other side of a wall.
void spill_oil(Scene& scene, const LevelContext& context, Vec2 point, const OilSpill& spillage,
               std::optional<PlayerIndex> owner);

// Ignites every puddle within `reach` of `point`, unless a wall is in the way.
void ignite_oil(Scene& scene, const LevelContext& context, Vec2 point, float reach, Events& events);

// Damages whatever is on fire or stands in it, spreads the fire, and removes burnt-out and dried
// puddles.
void update_oil(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
