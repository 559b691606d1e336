#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

bool on_oil(const Scene& scene, const Tuning& tuning, Vec2 point);

// The velocity that a walker gets on oil, when she wants `wanted`.
Vec2 slid(Vec2 velocity, Vec2 wanted, const Tuning& tuning);

// Puddles round `point`, on its side of any wall.
void spill_oil(Scene& scene, const Stage& stage, Vec2 point, const Spillage& spillage,
               std::optional<PlayerIndex> by);

// Sets alight every puddle within `reach` of the point.
void ignite_oil(Scene& scene, const Stage& stage, Vec2 point, float reach, Events& events);

// Burns who stands in fire, spreads it, and removes what has burnt out or dried.
void run_oil(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
