#pragma once

#include "sim/stage.hpp"

namespace gg {

// Fills an empty scene with its pools, its players and the level's things.
void lay_out_level(Scene& scene, Stage& stage, std::int32_t players);

void place_thing(Scene& scene, Stage& stage, const Thing& thing);

}  // namespace gg
