#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// A chest throws its rolls; an item box lays them out. One that is not closed does nothing.
void open_chest(Scene& scene, const Stage& stage, Chest& chest, const Player& player,
                Events& events);

// What multiplies the rolls of the last chest opened, or with `more` of one yet to be.
float chest_bonus(const Scene& scene, std::int32_t more);

// Refills chests, closes item boxes on what is left, and readies those that have cooled down.
void run_chests(Scene& scene, Events& events);

}  // namespace gg
