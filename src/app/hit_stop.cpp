#include "app/hit_stop.hpp"

#include "render/effects/vfx_state.hpp"

namespace gg::app {

float HitStop::seconds_for(const Events& events) {
    constexpr std::int32_t kTicksBetweenRuns = 18;
    constexpr float kShockSeconds = 0.03f;
    constexpr float kWaveSeconds = 0.06f;

    float seconds = render::hit_stop_seconds(events);
    for (const Event& event : events) {
        const auto* const swing = std::get_if<ShovelSwung>(&event);
        if (swing && swing->tier >= VolleyTier::Shock)
            seconds =
                std::max(seconds, swing->tier == VolleyTier::Wave ? kWaveSeconds : kShockSeconds);
    }

    quiet_ticks_ = seconds > 0.0f ? 0 : std::min(quiet_ticks_ + 1, kTicksBetweenRuns);
    if (quiet_ticks_ == kTicksBetweenRuns) heaviest_seconds_ = 0.0f;
    if (seconds <= heaviest_seconds_) return 0.0f;
    heaviest_seconds_ = seconds;
    return seconds;
}

}  // namespace gg::app
