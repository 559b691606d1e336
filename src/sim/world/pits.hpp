#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Players totter, fall and climb out. Enemies and barrels that go in are gone.
void run_pits(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
