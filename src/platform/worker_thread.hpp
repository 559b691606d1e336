#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace gg {

// A background thread that runs jobs in order, so that the game does not wait for the disk.
class WorkerThread {
public:
    // Jobs are numbered from 1, in the order in which they are posted.
    using Ticket = std::int64_t;

    // `post` blocks while `max_queued` jobs are waiting, which bounds their memory use.
    explicit WorkerThread(std::size_t max_queued);
    WorkerThread(const WorkerThread&) = delete;
    WorkerThread& operator=(const WorkerThread&) = delete;
    ~WorkerThread();  // finishes the jobs first

    Ticket post(std::function<void()> job);
    // Waits for this job, and so for all earlier ones.
    void wait_for(Ticket job);
    // Waits for all jobs to finish. Until the next `post`, the caller may then access the data that
    // they use.
    void wait();

    // Returns the messages of the exceptions that jobs have thrown since the last call.
    std::vector<std::string> take_failures();

private:
    void run();

    std::size_t max_queued_;
    std::mutex mutex_;
    std::condition_variable changed_;
    // The running job stays at the front until it finishes. Unlike a deque, a vector keeps its
    // memory.
    std::vector<std::function<void()>> jobs_;
    Ticket last_finished_ = 0;
    std::vector<std::string> failures_;
    bool closing_ = false;
    std::thread thread_;
};

// Runs `job` on a thread that nothing waits for, not even the program's exit. It is for calls that
// cannot be interrupted. The job must own all that it uses, and its exceptions are ignored.
void run_detached(std::function<void()> job);

}  // namespace gg
