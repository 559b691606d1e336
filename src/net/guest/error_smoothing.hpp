#pragma once

#include <unordered_map>

#include "sim/state/scene.hpp"

namespace gg::net {

inline constexpr std::int32_t kEaseTicks = kTicksPerSecond / 10;
inline constexpr float kSnapDistancePx = 48.0f;

// Hides the jumps that rollbacks cause. Players, enemies and loot are drawn where they were last
// seen heading, and eased to their corrected places.
class ErrorSmoothing {
public:
    // Call this on each tick, with a fresh copy of the predicted scene.
    void apply(Scene& scene);

private:
    struct Track {
        Vec2 predicted{};
        Vec2 offset{};
        std::int32_t ticks_left = 0;
        std::int32_t seen_on = 0;
    };

    template <class Mover>
    void smooth(Serial id, Mover& mover);

    std::unordered_map<Serial, Track> tracks_;
    std::int32_t tick_ = 0;
};

}  // namespace gg::net
