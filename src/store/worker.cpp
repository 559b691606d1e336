#include "store/worker.hpp"

#include <csignal>
#include <optional>
#include <utility>

#include "store/last_words.hpp"

namespace gg::store {
namespace {

std::optional<std::string> failure_of(const std::function<void()>& job) {
    try {
        job();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

// A request to stop must wake the game's thread, so this one declines them.
void decline_signals() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int crash : kCrashSignals) sigdelset(&signals, crash);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

Worker::Worker(std::size_t longest_queue)
    : longest_queue_(longest_queue), thread_(&Worker::work, this) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::function<void()> job) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.size() <= longest_queue_; });
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void Worker::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

std::vector<std::string> Worker::take_failures() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failures_, {});
}

void Worker::work() {
    decline_signals();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;

        std::function<void()> job = std::move(jobs_.front());
        lock.unlock();
        const std::optional<std::string> failure = failure_of(job);
        job = nullptr;  // freeing a large game takes a while too
        lock.lock();

        if (failure) failures_.push_back(*failure);
        jobs_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace gg::store
