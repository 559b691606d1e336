#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <utility>

namespace gg {

// Runs `job` on a new thread. The future holds its result or its exception, and waits for it when
// destroyed.
template <class Job>
auto run_in_background(Job job) {
    return std::async(std::launch::async, std::move(job));
}

template <class Result>
bool is_finished(const std::future<Result>& job) {
    return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

// Calls `job` with each index below `count`, on up to `workers` threads, and waits. Its second
// argument tells the threads apart. After an exception no more jobs begin, and it is rethrown.
void run_in_parallel(std::size_t count, std::size_t workers,
                     const std::function<void(std::size_t index, std::size_t worker)>& job);

// Returns how many threads the machine can run at once, which is at least 1.
std::int32_t core_count();

void sleep_until(std::chrono::steady_clock::time_point time);

}  // namespace gg
