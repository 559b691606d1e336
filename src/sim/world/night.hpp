#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Returns the current danger, which rises with time and with each chest opened.
float danger(const Scene& scene, const Tuning& tuning);

// Returns the gold in all the players' wallets.
std::int64_t gold_carried(const Scene& scene);

// Returns how much more the wallets hold than when the level began, which is what counts toward the
// quota. It can be negative. It stays fixed once the level has ended.
std::int64_t gold_gained(const Scene& scene);

// Returns nothing if the night has no time limit.
std::optional<std::int32_t> ticks_to_dawn(const Scene& scene);

// Returns the first living boss, or null.
const Enemy* living_boss(const Scene& scene, const Rules& rules);

// The usual win rule. A level is won when a player stands in the open gate, and lost at dawn or
// when nobody is alive.
Outcome escape_outcome(const Scene& scene, const Rules& rules);

// Opens the gate once the quota is met, and warns of dawn.
void update_night(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
