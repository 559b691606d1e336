#pragma once

#include "sim/events.hpp"
#include "sim/jobs/objective.hpp"

namespace gg {

// Returns true while the players are robbing unnoticed. No spawner works meanwhile.
inline bool is_sneaking(const Scene& scene, const Rules& rules) {
    return active_objective<StealthObjective>(scene, rules) != nullptr;
}

// Sends every enemy that is not on patrol to sleep.
void begin_stealth(Scene& scene);

// Counts the time for which some enemy has been awake. The alarm wakes them all and fails the job.
void update_stealth(Scene& scene, const Rules& rules, Events& events);

}  // namespace gg
