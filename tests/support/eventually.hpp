#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace gg::testing {

// Waits for another thread or process to make a condition true. The limit only keeps a failing test
// from hanging.
inline bool eventually(const std::function<bool()>& is_done) {
    constexpr int kMaxPolls = 3000;
    for (int look = 0; look < kMaxPolls; ++look) {
        if (is_done()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace gg::testing
