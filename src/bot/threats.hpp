#pragma once

#include "bot/outlook.hpp"

// What is about to hurt her, as far as she has noticed.
namespace gg::bot {

// How far ahead she looks.
inline constexpr float kHorizonTicks = 32.0f;

// A disc that hurts during a stretch of time, in ticks from now.
struct Threat {
    Vec2 position{};  // as that stretch begins
    Vec2 velocity{};
    float radius = 0.0f;
    float from = 0.0f;
    float to = kHorizonTicks;
};

// One way that she might go: straight on until something stops her.
struct Walk {
    Vec2 start{};
    Vec2 velocity{};
    float ticks = 0.0f;

    Vec2 at(float tick) const { return start + velocity * std::min(tick, ticks); }
};

struct Peril {
    float weight = 0.0f;            // about 1 for each blow that would land
    float soonest = kHorizonTicks;  // when the first would
};

struct Threats {
    std::vector<Threat> blows{};
    std::vector<const Hazard*> hazards{};

    bool empty() const { return blows.empty() && hazards.empty(); }
};

Threats notice_threats(const Outlook& seen);
Peril peril_of(const Walk& walk, const Threats& threats, const Outlook& seen);

}  // namespace gg::bot
