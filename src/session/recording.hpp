#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "persistence/profile/profile_store.hpp"
#include "persistence/replay/replay_recorder.hpp"
#include "session/session.hpp"

namespace gg {

// Records games into one replay file, as for --record. It can follow several sessions in turn.
class Recording final : public GameListener {
public:
    // The file is not touched until open is called or a game starts.
    explicit Recording(std::filesystem::path path) : path_(std::move(path)) {}

    // Creates the file, unless that has been done. Throws InputError if it cannot.
    void open();
    // Records the session's current game from here, if it has one, and all its later games. The
    // caller makes this object a listener of the session's loop.
    void attach(const Session& session);
    // Ends the part of the replay that belongs to the attached session.
    void detach();
    // Completes the file and waits for it. Returns false if some of it could not be written.
    bool finish();
    std::vector<persistence::StorageNotice> take_notices();

    void on_game_started(const Simulation& simulation) override;
    void on_next_level(const Simulation& simulation) override { on_game_started(simulation); }
    void before_step(const Simulation& simulation, const Input& input) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    std::filesystem::path path_;
    std::optional<persistence::ReplayRecorder> recorder_;
    const Session* session_ = nullptr;
};

// A longer game continues in a new file, well before the first could reach the size limit.
inline constexpr std::int32_t kMaxReplayTicks = 2 * 60 * 60 * kTicksPerSecond;

// Records each game of a session, from its first tick, into a new file in the profile's replays/
// folder. A replay that cannot be written never stops the game.
class AutoRecording final : public GameListener {
public:
    // The session must outlive this object. Replays of --watch are kept apart from those of real
    // games.
    AutoRecording(Session& session, std::filesystem::path profile_folder, bool is_watched = false,
                  std::int32_t max_ticks = kMaxReplayTicks);
    ~AutoRecording() override { session_->loop().remove_listener(*this); }

    // Completes the current file, if there is one, and waits for it.
    void finish();
    std::vector<persistence::StorageNotice> take_notices();

    void on_game_started(const Simulation& /*simulation*/) override { has_failed_ = false; }
    void on_game_ending(const Simulation& /*simulation*/) override { finish(); }
    void on_next_level(const Simulation& simulation) override;
    void before_step(const Simulation& simulation, const Input& input) override;
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;

private:
    void begin_file();
    void collect_notices();

    Session* session_;
    std::filesystem::path profile_folder_;
    bool is_watched_;
    std::int32_t max_ticks_;

    std::optional<Recording> file_;
    std::int32_t ticks_in_file_ = 0;
    bool has_failed_ = false;  // no file could be created for the current game
    std::vector<persistence::StorageNotice> notices_;
};

}  // namespace gg
