#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// A chest throws its rolls; an item box lays them out. One that is not closed does nothing.
void open_chest(Scene& scene, const Stage& stage, Chest& chest, const Player& player,
                Events& events);

// Closes item boxes on what is left, and readies those that have cooled down.
void run_item_boxes(Scene& scene, Events& events);

}  // namespace gg
