#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "persistence/replay/replay.hpp"
#include "persistence/snapshot.hpp"
#include "persistence/sources.hpp"
#include "platform/crash_handler.hpp"
#include "platform/worker_thread.hpp"

namespace gg::persistence {

// Writes a replay during play, one second at a time, on a background thread. The file is playable
// whenever the program stops. After a crash, it includes the input that caused the crash.
class ReplayRecorder {
public:
    // Throws if the file exists and is not a replay, or cannot be written.
    explicit ReplayRecorder(const std::filesystem::path& file);
    ReplayRecorder(const ReplayRecorder&) = delete;
    ReplayRecorder& operator=(const ReplayRecorder&) = delete;
    ~ReplayRecorder();

    // Call this first, and again whenever the game is replaced rather than advanced by a tick.
    void start(const GameSources& sources, const Game& game);
    // Call these before and after every tick().
    void before_tick(const Input& input);
    void after_tick(const Game& game);
    // Call this after a game's last tick. Another game may follow in the same replay.
    void stop(const Game& game);
    // Marks the replay as complete, and waits until it is written.
    void finish();

    // Returns true if every record was written. Call it after `finish`.
    bool is_complete() const;

    // After the first failure, nothing more is written.
    std::vector<std::string> take_failures() { return worker_.take_failures(); }

private:
    class ReplayWriter;

    static constexpr std::size_t kMaxQueuedRecords = 8;

    // Data that is lent to the worker thread and then filled again, so that a tick need not
    // allocate.
    template <class T>
    struct Reusable {
        T data{};
        WorkerThread::Ticket last_job = 0;  // the data is free once this has finished
    };

    // The commands are kept apart from their inputs, in one list, until the worker writes them.
    struct Batch {
        Steps steps;
        std::vector<std::pair<std::size_t, Command>> commands;  // each with its input's index
    };

    Batch& current_batch() { return batches_[current_].data; }
    void flush_steps();

    std::array<Reusable<Batch>, kMaxQueuedRecords> batches_;  // a ring buffer
    std::size_t current_ = 0;                                 // the batch that is being filled
    Reusable<Game> snapshot_;
    std::string last_fingerprint_;
    std::int32_t ticks_since_snapshot_ = 0;

    std::unique_ptr<ReplayWriter> writer_;  // used on the worker thread
    WorkerThread worker_;
    CrashHandler crash_handler_{[this] {
        flush_steps();
        worker_.wait();
    }};
};

}  // namespace gg::persistence
