#include "app/hit_stop.hpp"

#include "render/effects/vfx_state.hpp"

namespace gg::app {
namespace {

// Returns the stop for the events that a player must notice however busy the fight is.
float unconditional_stop_seconds(const Events& events) {
    constexpr std::array kByTier{0.0f, 0.0f, 0.035f, 0.07f};
    float seconds = 0.0f;
    for (const Event& event : events) {
        if (std::holds_alternative<PlayerHurt>(event)) return render::hit_stop_seconds(events);
        if (const auto* const swing = std::get_if<ShovelSwung>(&event))
            seconds = std::max(seconds, kByTier[static_cast<std::size_t>(swing->tier)]);
    }
    return seconds;
}

}  // namespace

float HitStop::seconds_for(const Events& events) {
    constexpr std::int32_t kTicksBetweenRuns = 18;
    const float seconds = render::hit_stop_seconds(events);
    quiet_ticks_ = seconds > 0.0f ? 0 : std::min(quiet_ticks_ + 1, kTicksBetweenRuns);
    if (quiet_ticks_ == kTicksBetweenRuns) heaviest_seconds_ = 0.0f;
    const bool is_heaviest = seconds > heaviest_seconds_;
    if (is_heaviest) heaviest_seconds_ = seconds;
    return std::max(is_heaviest ? seconds : 0.0f, unconditional_stop_seconds(events));
}

}  // namespace gg::app
