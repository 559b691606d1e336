#include "platform/background_job.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace gg {

void run_in_parallel(std::size_t count, std::size_t workers,
                     const std::function<void(std::size_t, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) job(index, worker);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> threads(std::min(workers, count));
    for (std::size_t worker = 0; worker < threads.size(); ++worker)
        threads[worker] = run_in_background([&work, worker] { work(worker); });
    for (std::future<void>& thread : threads) thread.get();
}

std::int32_t core_count() {
    return static_cast<std::int32_t>(std::max(1U, std::thread::hardware_concurrency()));
}

void sleep_until(std::chrono::steady_clock::time_point time) {
    std::this_thread::sleep_until(time);
}

}  // namespace gg
