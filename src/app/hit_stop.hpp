#pragma once

#include "sim/events.hpp"

namespace gg::app {

// Chooses the hit-stop for each tick. A large volley kills on tick after tick, and a stop for each
// kill would be a stutter. So in a run of hits, only a heavier one stops the game again. The swing
// of a shock or a wave, and a hit on a player, always do.
class HitStop {
public:
    // Call this once for each tick.
    float seconds_for(const Events& events);

private:
    float heaviest_seconds_ = 0.0f;  // in the current run of hits
    std::int32_t quiet_ticks_ = 0;   // since the last hit
};

}  // namespace gg::app
