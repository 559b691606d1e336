#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// A chest throws out its loot, and an item box lays it out in rows. Does nothing unless the chest
// is closed.
void open_chest(Scene& scene, const LevelContext& context, Chest& chest, const Player& player,
                Events& events);

// Returns the multiplier on the rolls of the last chest opened, or of the chest that is
// `extra_chests` after it.
float chest_bonus(const Scene& scene, std::int32_t extra_chests);

// Refills chests, closes item boxes (destroying what is left), and readies boxes that have cooled
// down.
void update_chests(Scene& scene, Events& events);

}  // namespace gg
