#pragma once

#include <algorithm>

#include "core/geometry.hpp"

// Predictions of where damage will be done. The bot dodges these, and no rule reads them.
namespace gg {

// The distance from the centre of a player's hurt box to its top or bottom.
inline constexpr float kBodyReach = 11.0f;
// How far ahead threats are predicted.
inline constexpr float kHorizonTicks = 32.0f;

// A moving disc that does damage between `from` and `to`, measured in ticks after the current one.
struct Threat {
    Vec2 position{};  // the position at `from`
    Vec2 velocity{};
    float radius = 0.0f;
    float from = 0.0f;
    float to = kHorizonTicks;
    Vec2 extent{};  // sweeps the disc into a lane that ends at position + extent, as for a beam
};

// Returns the threat of an explosion. Its time is capped at the horizon, so the bot leaves a blast
// area early however long the fuse is.
inline Threat blast_threat(Vec2 place, float radius, float ticks_left) {
    constexpr float kTimingMargin = 3.0f;
    const float due = std::min(ticks_left, kHorizonTicks);
    return {.position = place,
            .radius = radius,
            .from = std::max(0.0f, due - kTimingMargin),
            .to = due};
}

}  // namespace gg
