#include "platform/worker_thread.hpp"

#include <csignal>
#include <optional>
#include <utility>

#include "platform/crash_handler.hpp"

namespace gg {
namespace {

std::optional<std::string> run_and_catch(const std::function<void()>& job) {
    try {
        job();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

// A stop signal must wake the main thread, so the worker thread blocks it.
void block_non_crash_signals() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int crash : kCrashSignals) sigdelset(&signals, crash);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

WorkerThread::WorkerThread(std::size_t max_queued)
    : max_queued_(max_queued), thread_(&WorkerThread::run, this) {}

WorkerThread::~WorkerThread() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

WorkerThread::Ticket WorkerThread::post(std::function<void()> job) {
    std::unique_lock lock(mutex_);
    jobs_.reserve(max_queued_ + 1);
    changed_.wait(lock, [this] { return jobs_.size() <= max_queued_; });
    jobs_.push_back(std::move(job));
    changed_.notify_all();
    return last_finished_ + std::ssize(jobs_);
}

void WorkerThread::wait_for(Ticket job) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return last_finished_ >= job; });
}

void WorkerThread::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

std::vector<std::string> WorkerThread::take_failures() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failures_, {});
}

void WorkerThread::run() {
    block_non_crash_signals();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;

        std::function<void()> job = std::move(jobs_.front());
        lock.unlock();
        const std::optional<std::string> failure = run_and_catch(job);
        job = nullptr;  // freeing a large game is slow, so do it unlocked
        lock.lock();

        if (failure) failures_.push_back(*failure);
        jobs_.erase(jobs_.begin());
        ++last_finished_;
        changed_.notify_all();
    }
}

void run_detached(std::function<void()> job) {
    std::thread([job = std::move(job)] {
        block_non_crash_signals();
        run_and_catch(job);
    }).detach();
}

}  // namespace gg
