#include "app/hot_reload.hpp"

#include <utility>

namespace gg::app {

bool HotReload::poll(double seconds) {
    constexpr double kPollSeconds = 0.15;
    seconds_since_poll_ += seconds;
    if (seconds_since_poll_ < kPollSeconds) return false;
    seconds_since_poll_ = 0.0;

    const bool was_changing = std::exchange(is_changing_, files_.poll_changes());
    if (!was_changing || is_changing_) return false;
    files_.clear();
    return true;
}

}  // namespace gg::app
