#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Hazards that follow a timed cycle (spikes, vents and blades), and currents.
namespace gg {

enum class HazardPhase { Resting, Warning, Striking };
inline constexpr Names<3> kHazardPhaseNames{"resting", "warning", "striking"};

struct HazardCycle {
    HazardPhase phase = HazardPhase::Resting;
    std::int32_t ticks = 0;  // time in the current phase
    float swing = 0.0f;      // a blade's position, from -1 (left end) to 1 (right end)
};

// The cycle depends only on the tick, so a hazard has no mutable state. Pits, currents and
// disabled hazards are always resting.
HazardCycle hazard_cycle_at(const Hazard& hazard, const HazardKind& kind, std::int32_t tick);

// Returns the point on the ground under a blade.
Vec2 blade_position(const Hazard& hazard, float swing);

void update_hazards(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
