#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// It rises with time and with every chest.
float danger(const Scene& scene, const Tuning& tuning);

// What all the wallets hold, which is what counts toward the quota.
std::int64_t gold_carried(const Scene& scene);

// None in a night without end.
std::optional<std::int32_t> ticks_to_dawn(const Scene& scene);

// The first, or null.
const Enemy* living_boss(const Scene& scene, const Rules& rules);

// Opens the gate, tolls the bell, and decides whether the night is won or lost.
void judge_night(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
