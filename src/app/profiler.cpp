#include "app/profiler.hpp"

namespace gg::app {
namespace {

// The averages cover about half a second, so that the digits can be read.
constexpr float kSampleWeight = 1.0f / 30;

void add_sample(float& average, std::chrono::duration<float, std::milli> time) {
    average = std::lerp(average, time.count(), kSampleWeight);
}

}  // namespace

void Profiler::watch_tick(LevelContext& context) {
    context.on_part_finished = [this](TickPart part) {
        const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
        add_sample(timings_.tick[static_cast<std::size_t>(part)],
                   now - std::exchange(last_part_ended_, now));
    };
    last_part_ended_ = std::chrono::steady_clock::now();
}

void Profiler::end_drawing(double seconds) {
    const std::chrono::duration<float, std::milli> frame = std::chrono::duration<double>(seconds);
    add_sample(timings_.drawing, std::chrono::steady_clock::now() - drawing_began_);
    add_sample(timings_.frame, frame);
    // A slow frame shows at once, and then decays.
    timings_.slowest_frame = std::max(
        frame.count(), std::lerp(timings_.slowest_frame, timings_.frame, kSampleWeight / 4));
}

}  // namespace gg::app
