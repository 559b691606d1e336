#pragma once

#include <stdexcept>
#include <vector>

#include "session/autosaver.hpp"
#include "session/recording.hpp"
#include "support/playtest.hpp"

namespace gg::testing {

// A session that is autosaved and recorded in a profile folder, as a game in the window is.
struct SavedSession {
    explicit SavedSession(const std::filesystem::path& folder,
                          std::int32_t max_replay_ticks = kMaxReplayTicks)
        : store(folder), recording(session, folder, false, max_replay_ticks) {}

    // Does what Continue on that mode's page does.
    void resume_latest(Mode mode) {
        for (const persistence::GameSummary& game : store.games()) {
            if (game.mode == mode) return autosaver.resume(game);
        }
        throw std::logic_error("there is no game of that mode in progress");
    }

    // Saves the game, completes its replay, and waits until both are written.
    void flush() {
        autosaver.save();
        recording.finish();
        store.flush();
    }

    std::vector<persistence::StorageNotice> take_notices() {
        std::vector<persistence::StorageNotice> notices = store.take_notices();
        for (persistence::StorageNotice& notice : recording.take_notices())
            notices.push_back(std::move(notice));
        return notices;
    }

    persistence::ProfileStore store;
    Session session{shipped_assets()};
    Autosaver autosaver{session, store};
    AutoRecording recording;
};

// A session whose games all go into one replay, as with --record.
class RecordedSession : public Session {
public:
    explicit RecordedSession(const std::filesystem::path& replay)
        : Session(shipped_assets()), recording_(replay) {
        recording_.attach(*this);
        loop().add_listener(recording_);
    }

    void finish_replay() {
        loop().remove_listener(recording_);
        EXPECT_TRUE(recording_.finish());
    }

private:
    Recording recording_;
};

}  // namespace gg::testing
