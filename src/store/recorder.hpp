#pragma once

#include <filesystem>
#include <memory>

#include "store/last_words.hpp"
#include "store/snapshot.hpp"
#include "store/sources.hpp"
#include "store/worker.hpp"

namespace gg::store {

// Writes a replay during play, one second at a time, on a background thread. The file is playable
// whenever the program stops. After a crash, it includes the input that caused the crash.
class Recorder {
public:
    // Throws if the file exists and is not a replay, or cannot be written.
    explicit Recorder(const std::filesystem::path& file);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder();

    // Call this first, and again whenever the game is replaced rather than advanced by a tick.
    void start(const Sources& sources, const Game& game);
    // Call these before and after every tick().
    void expect(const Input& input);
    void note(const Game& game);
    // Call this after a game's last tick. Another game may follow in the same replay.
    void stop(const Game& game);
    // Marks the replay as complete, and waits until it is written.
    void finish();

    // Returns true if every record was written. Call it after `finish`.
    bool is_whole() const;

    // After the first failure, nothing more is written.
    std::vector<std::string> take_failures() { return worker_.take_failures(); }

private:
    class Scribe;

    void hand_over_steps();

    std::vector<Input> inputs_;  // not yet passed to the writer
    std::vector<std::string> fingerprints_;
    std::string last_fingerprint_;
    std::int32_t ticks_since_snapshot_ = 0;

    std::unique_ptr<Scribe> scribe_;  // used on the worker thread
    Worker worker_;
    LastWords last_words_{[this] {
        hand_over_steps();
        worker_.wait();
    }};
};

}  // namespace gg::store
