#pragma once

#include "sim/level_context.hpp"

namespace gg {

// Periodically records the players' positions, and makes them the targets of the near and far
// paths.
void update_paths(Scene& scene, Terrain& terrain);

// Returns the direction from `point` along the path to a player, or nothing if there is no path.
std::optional<Vec2> direction_to_players(Terrain& terrain, Vec2 point);

}  // namespace gg
