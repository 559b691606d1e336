#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

// Spikes, vents and blades: the hazards that go round a cycle.
namespace gg {

enum class HazardPhase { Resting, Warning, Striking };
inline constexpr Names<3> kHazardPhaseNames{"resting", "warning", "striking"};

struct HazardMoment {
    HazardPhase phase = HazardPhase::Resting;
    std::int32_t ticks = 0;  // into the phase
    float swing = 0.0f;      // where a blade is, from -1 at its left end to 1 at its right
};

// It depends on the tick alone, so a hazard has no state to change. A pit is always resting.
HazardMoment moment_of(const Hazard& hazard, const HazardKind& kind, std::int32_t tick);

// The ground under a blade.
Vec2 blade_position(const Hazard& hazard, float swing);

void run_hazards(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
