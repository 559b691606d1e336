#pragma once

#include <filesystem>
#include <memory>

#include "store/last_words.hpp"
#include "store/snapshot.hpp"
#include "store/sources.hpp"
#include "store/worker.hpp"

namespace gg::store {

// Writes a replay as the game is played, a second at a time and on a thread of its own. Whenever
// the program stops, what is on the disk plays; after a crash, up to the input that caused it.
class Recorder {
public:
    // Throws if the file is there and is not a replay, or cannot be written.
    explicit Recorder(const std::filesystem::path& file);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder();

    // Whenever the game is replaced, and not changed by a tick. It must come first.
    void start(const Sources& sources, const Game& game);
    // Before and after every call of tick().
    void expect(const Input& input);
    void note(const Game& game);
    // After a game's last tick. Another game may follow it.
    void stop(const Game& game);
    // Marks the replay as complete, and waits until it is written.
    void finish();

    // After `finish`: whether every record was written.
    bool is_whole() const;

    // After the first failure, nothing more is written.
    std::vector<std::string> take_failures() { return worker_.take_failures(); }

private:
    class Scribe;

    void hand_over_steps();

    std::vector<Input> inputs_;  // since the last that were handed over
    std::vector<std::string> fingerprints_;
    std::string last_fingerprint_;
    std::int32_t ticks_since_snapshot_ = 0;

    std::unique_ptr<Scribe> scribe_;  // the worker's
    Worker worker_;
    LastWords last_words_{[this] {
        hand_over_steps();
        worker_.wait();
    }};
};

}  // namespace gg::store
