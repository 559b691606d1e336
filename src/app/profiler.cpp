#include "app/profiler.hpp"

namespace gg::app {
namespace {

// About half a second's worth, so that the digits can be read.
constexpr float kNewShare = 1.0f / 30;

void blend_in(float& average, std::chrono::duration<float, std::milli> time) {
    average = std::lerp(average, time.count(), kNewShare);
}

}  // namespace

void Profiler::watch_tick(LevelContext& context) {
    context.on_part_finished = [this](TickPart part) {
        const Clock::time_point now = Clock::now();
        blend_in(timings_.tick[static_cast<std::size_t>(part)],
                 now - std::exchange(last_lap_, now));
    };
    last_lap_ = Clock::now();
}

void Profiler::end_drawing(double seconds) {
    const std::chrono::duration<float, std::milli> frame = std::chrono::duration<double>(seconds);
    blend_in(timings_.drawing, Clock::now() - drawing_began_);
    blend_in(timings_.frame, frame);
    // A slow frame shows at once, and fades.
    timings_.slowest_frame =
        std::max(frame.count(), std::lerp(timings_.slowest_frame, timings_.frame, kNewShare / 4));
}

}  // namespace gg::app
