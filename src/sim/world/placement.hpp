#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Adds a player in the next seat, at that seat's start, with full health and the first gun.
Player& add_player(Scene& scene, const LevelContext& context, const Character& character);

// Fills an empty scene with its pools, its players and the level's objects. After this and
// place_object, call settle_wiring, which also updates the terrain.
void populate_scene(Scene& scene, LevelContext& context, std::span<const Character> party);

void place_object(Scene& scene, LevelContext& context, const LevelObject& object);

// Adds objects whose `when` has come to hold.
void reveal_pending_objects(Scene& scene, LevelContext& context,
                            std::span<const PendingObject> objects, Events& events);

// Removes each placed wall whose bounding box contains `point`. The level's own walls stay.
void remove_walls_at(Scene& scene, LevelContext& context, Vec2 point);

}  // namespace gg
