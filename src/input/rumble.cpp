#include "input/rumble.hpp"

#include <algorithm>
#include <cmath>

namespace gg::input {

void RumbleMixer::add(const Rumble& rumble) {
    active_.push_back({rumble, static_cast<double>(rumble.ms)});
}

bool RumbleMixer::update(double seconds) {
    for (ActiveRumble& active : active_) active.ms_left -= seconds * 1000;
    return std::erase_if(active_,
                         [](const ActiveRumble& active) { return active.ms_left <= 0.0; }) > 0;
}

Rumble RumbleMixer::mix() const {
    Rumble mixed;
    for (const auto& [rumble, ms_left] : active_) {
        mixed.heavy = std::max(mixed.heavy, rumble.heavy);
        mixed.light = std::max(mixed.light, rumble.light);
        mixed.ms = std::max(mixed.ms, static_cast<std::int32_t>(std::ceil(ms_left)));
    }
    return mixed;
}

}  // namespace gg::input
