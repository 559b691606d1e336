#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace gg::store {

// A thread that does jobs in the order given, so that the game need not wait for a disk.
class Worker {
public:
    // `post` waits while `longest_queue` jobs are waiting, which bounds the memory that they hold.
    explicit Worker(std::size_t longest_queue);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();  // finishes the jobs first

    void post(std::function<void()> job);
    // Until the next `post`, the caller may touch whatever the jobs do.
    void wait();

    // What jobs have thrown since this was last asked.
    std::vector<std::string> take_failures();

private:
    void work();

    std::size_t longest_queue_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;  // the first stays here until it is done
    std::vector<std::string> failures_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace gg::store
