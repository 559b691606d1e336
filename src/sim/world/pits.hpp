#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Makes players over a pit totter, fall and climb out. Enemies and barrels that fall in are
// destroyed.
void update_pits(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
