#pragma once

#include "content/rules.hpp"
#include "sim/events.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Does nothing to one that is not asleep.
void wake(Enemy& enemy, const Tuning& tuning, Events& events);

// Wakes every sleeper within `reach`. Sound passes through walls. A mimic only pretends to sleep.
void make_noise(Scene& scene, const Rules& rules, Vec2 point, float reach, Events& events);

}  // namespace gg
