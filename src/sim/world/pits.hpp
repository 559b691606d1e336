#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Makes players over a pit totter, fall and climb out. Enemies and barrels that fall in are
// destroyed.
void run_pits(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
