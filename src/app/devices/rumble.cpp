#include "app/devices/rumble.hpp"

#include <algorithm>
#include <cmath>

namespace gg::app {

void RumbleMixer::add(const Rumble& rumble) {
    playing_.push_back({rumble, static_cast<double>(rumble.ms)});
}

bool RumbleMixer::let_pass(double seconds) {
    for (Playing& active : playing_) active.ms_left -= seconds * 1000;
    return std::erase_if(playing_, [](const Playing& active) { return active.ms_left <= 0.0; }) > 0;
}

Rumble RumbleMixer::mix() const {
    Rumble mixed;
    for (const auto& [rumble, ms_left] : playing_) {
        mixed.heavy = std::max(mixed.heavy, rumble.heavy);
        mixed.light = std::max(mixed.light, rumble.light);
        mixed.ms = std::max(mixed.ms, static_cast<std::int32_t>(std::ceil(ms_left)));
    }
    return mixed;
}

}  // namespace gg::app
