#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// Enemies that eat loot.
namespace gg {

// Where the lure or the loot is that it most wants and has a clear way to.
std::optional<Vec2> find_craving(const Enemy& enemy, const Scene& scene, const Stage& stage);

// Swallows one stack, if there is one at its feet.
bool eat(Enemy& enemy, Scene& scene, const Stage& stage, Events& events);

// Throws out all that it ate, with interest on treasure that has earned none yet.
void disgorge(Enemy& enemy, Scene& scene, const Stage& stage);

}  // namespace gg
