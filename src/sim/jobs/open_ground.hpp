#pragma once

#include "sim/level_context.hpp"

// Finds places for the things that jobs and tombs add to a level.
namespace gg {

// Returns true if a player can walk to `point`, and a prop there would block no way and cover
// nothing.
bool is_open_ground(const Scene& scene, const LevelContext& context, Vec2 point);

// Returns open ground at a distance from `min` to `max` of `centre`, if a few tries find some.
std::optional<Vec2> roll_open_ground(const Scene& scene, const LevelContext& context, Random& rng,
                                     Vec2 centre, float min, float max);

// The same, anywhere in the level that is at least `min` from every player.
std::optional<Vec2> roll_distant_ground(const Scene& scene, const LevelContext& context,
                                        Random& rng, float min);

}  // namespace gg
