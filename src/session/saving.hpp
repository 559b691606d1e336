#pragma once

#include "session/session.hpp"

// A session's saves, its replay and its part in the profile.
namespace gg {

inline constexpr std::int32_t kAutosaveTicks = 30 * kTicksPerSecond;
// A longer game goes on in a new replay, long before the first could reach the limit on its size.
inline constexpr std::int32_t kLongestReplayTicks = 2 * 60 * 60 * kTicksPerSecond;

// From now on the keeper holds the session's progress and games, and each game is recorded in its
// folder. The session saves by itself every kAutosaveTicks, between levels, when the progress
// changes, and when a game ends or gives way to another. The keeper must outlive the session.
void keep_with(Session& session, persistence::ProfileStore& keeper);

// Records the game from here on into a replay that outlives the session. Its owner finishes it.
void record_with(Session& session, std::shared_ptr<persistence::ReplayRecorder> recorder);

// What leaves the profile when this game ends or is started again: its own saves, and the games
// that it was to replace.
persistence::RetiredGames games_ended_by(const Session& session);

// Hands the game to the keeper, if there is one and the game has changed. It returns at once.
void autosave(Session& session);

// Before quitting: saves, completes the replay, and waits for both to be written.
void close_game(Session& session);

// Each replaces the game, or throws InputError and leaves it as it was.
void resume_game(Session& session, persistence::GameSummary game);  // one of the keeper's games
void load_game(Session& session, const std::filesystem::path& save);

void save_game(const Session& session, const std::filesystem::path& save);

persistence::Snapshot snapshot_of(const Session& session);

// What the keeper and the recorder have had to say since this was last asked.
std::vector<persistence::StorageNotice> take_notices(Session& session);

}  // namespace gg
