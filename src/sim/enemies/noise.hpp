#pragma once

#include "content/tuning.hpp"
#include "sim/events.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Does nothing to one that is not asleep.
void wake(Enemy& enemy, const Tuning& tuning, Events& events);

// Wakes every sleeper within `reach`. Sound passes through walls.
void make_noise(Scene& scene, Vec2 point, float reach, const Tuning& tuning, Events& events);

}  // namespace gg
