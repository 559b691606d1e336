#include "platform/background_job.hpp"

#include <algorithm>
#include <thread>

namespace gg {

std::int32_t core_count() {
    return static_cast<std::int32_t>(std::max(1U, std::thread::hardware_concurrency()));
}

void sleep_until(std::chrono::steady_clock::time_point time) {
    std::this_thread::sleep_until(time);
}

}  // namespace gg
