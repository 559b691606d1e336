#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// The closed chest that she aims at within reach, by its place in Scene::chests.
std::optional<std::size_t> aimed_chest(const Scene& scene, const Stage& stage,
                                       const Player& player);

void interact(Scene& scene, const Stage& stage, Player& player, Events& events);

}  // namespace gg
