#pragma once

#include "sim/stage.hpp"

namespace gg {

// Adds a player in the next seat, at that seat's start, with full health and the first gun.
Player& add_player(Scene& scene, const Stage& stage);

// Fills an empty scene with its pools, its players and the level's objects.
void lay_out_level(Scene& scene, Stage& stage, std::int32_t players);

void place_thing(Scene& scene, Stage& stage, const Thing& object);

}  // namespace gg
