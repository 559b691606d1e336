#include "app/file_watch.hpp"

#include <utility>

namespace gg::app {

bool FileWatch::poll(double seconds) {
    constexpr double kLookEverySeconds = 0.15;
    since_look_ += seconds;
    if (since_look_ < kLookEverySeconds) return false;
    since_look_ = 0.0;

    const bool still_changing = files_.poll_changes();
    const bool had_changed = std::exchange(changed_, still_changing);
    return had_changed && !still_changing;
}

}  // namespace gg::app
