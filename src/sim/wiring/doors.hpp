#pragma once

#include "sim/events.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Returns true if the player's side has the door's key, or if it has no key and no `when`.
bool can_open_door(const Scene& scene, const Door& door, const Player& player);

// Opens the door for good and spends its key, if the player can.
void use_door(Scene& scene, Door& door, Player& player, Events& events);

// Opens and shuts the doors. The caller must then update the terrain.
void update_doors(Scene& scene, Events& events);

}  // namespace gg
