#pragma once

#include "sim/stage.hpp"

namespace gg {

// Now and then notes where the players stand, and points the paths at those places.
void renew_paths(Scene& scene, Terrain& terrain);

// Which way to go from `point` to reach a player round the walls; none if there is no way.
std::optional<Vec2> way_to_players(Terrain& terrain, Vec2 point);

}  // namespace gg
