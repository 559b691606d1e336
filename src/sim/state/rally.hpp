#pragma once

#include "content/bounds.hpp"

namespace gg {

// A streak of killing volleys.
struct Rally {
    std::int32_t count = 0;
    std::int32_t ticks_left = 0;    // until the rally ends for want of a hit
    std::int32_t volley_ticks = 0;  // until the last volley is judged
    bool volley_hit = false;
    bool volley_killed = false;

    GG_FIELDS(count, ticks_left, volley_ticks, volley_hit, volley_killed)

    void clamp_to(const Bounds& /*bounds*/) {
        clamp_range(count, 0, kMaxCount);
        clamp_durations(ticks_left, volley_ticks);
    }
};

}  // namespace gg
