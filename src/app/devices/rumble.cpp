#include "app/devices/rumble.hpp"

#include <algorithm>
#include <cmath>

namespace gg::app {

void RumbleMixer::add(const Rumble& rumble) {
    playing_.push_back({rumble, static_cast<double>(rumble.ms)});
}

bool RumbleMixer::let_pass(double seconds) {
    for (Playing& each : playing_) each.ms_left -= seconds * 1000;
    return std::erase_if(playing_, [](const Playing& each) { return each.ms_left <= 0.0; }) > 0;
}

Rumble RumbleMixer::mix() const {
    Rumble most;
    for (const auto& [rumble, ms_left] : playing_) {
        most.heavy = std::max(most.heavy, rumble.heavy);
        most.light = std::max(most.light, rumble.light);
        most.ms = std::max(most.ms, static_cast<std::int32_t>(std::ceil(ms_left)));
    }
    return most;
}

}  // namespace gg::app
