#pragma once

#include "bot/perception.hpp"
#include "sim/attacks/threat.hpp"

// Predicts the damage that the bot risks from the threats that it has noticed.
namespace gg::bot {

// A candidate move: the bot walks in a straight line until something blocks it after `ticks`.
struct PredictedWalk {
    Vec2 start{};
    Vec2 velocity{};
    float ticks = 0.0f;

    Vec2 at(float tick) const { return start + velocity * std::min(tick, ticks); }
};

struct Risk {
    float weight = 0.0f;            // about 1 for each hit that would land
    float soonest = kHorizonTicks;  // the ticks until the first hit
};

struct Threats {
    std::span<const Threat> attacks{};
    std::span<const Hazard* const> hazards{};

    bool empty() const { return attacks.empty() && hazards.empty(); }
};

Threats find_threats(const Perception& perception);
Risk assess_risk(const PredictedWalk& walk, const Threats& threats, const Perception& perception);

}  // namespace gg::bot
