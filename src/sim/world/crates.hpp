#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Places crates on random free points until there are as many as the level asks for.
void stock_crates(Scene& scene, const Level& level);

// Gives each crate to the player who walks over it, and spawns the next crate.
void update_crates(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
