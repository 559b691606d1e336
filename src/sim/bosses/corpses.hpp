#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// An enemy with <geyser> leaves a corpse, which bursts and pours out gold.
namespace gg {

// Does nothing unless the enemy's kind has <geyser>.
void add_corpse(Scene& scene, const LevelContext& context, const Enemy& enemy);

// Returns true while some corpse has gold left to pour.
bool is_geyser_pending(const Scene& scene);

void update_corpses(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
