#pragma once

#include "sim/events.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Returns a living player who touches the exit, or null.
const Player* find_player_in(const Scene& scene, const Exit& exit, const Tuning& tuning);

// The same, but only if the exit works now.
const Player* find_leaver(const Scene& scene, const Exit& exit, const Tuning& tuning);

// Opens and shuts each exit, by the quota and its `when`.
void update_exits(Scene& scene, const Tuning& tuning, Events& events);

// Begins the departure if a player stands in an open exit that leads to another map.
void take_linked_exits(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
