#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Stands crates on free points, at random, until there are as many as the level asks for.
void stock_crates(Scene& scene, const Level& level);

// Gives each crate to whoever walks over it, and brings on the next.
void run_crates(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
