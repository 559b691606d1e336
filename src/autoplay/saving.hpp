#pragma once

#include "autoplay/session.hpp"

// A session's saves, its replay and its part in the profile.
namespace gg::autoplay {

inline constexpr std::int32_t kAutosaveTicks = 30 * kTicksPerSecond;

// From now on the keeper holds the session's progress and games, and each game is recorded in its
// folder. The session saves by itself every kAutosaveTicks, between levels, when the progress
// changes, and when a game ends or gives way to another. The keeper must outlive the session.
void keep_with(Session& session, store::Keeper& keeper);

// Hands the game to the keeper, if there is one and the game has changed. It returns at once.
void autosave(Session& session);

// Before quitting: saves, completes the replay, and waits for both to be written.
void close_game(Session& session);

// Each replaces the game, or throws InputError and leaves it as it was.
void resume_game(Session& session, Mode mode);  // one of the keeper's games
void load_game(Session& session, const std::filesystem::path& save);

void save_game(const Session& session, const std::filesystem::path& save);

store::Snapshot snapshot_of(const Session& session);

// What the keeper and the recorder have had to say since this was last asked.
std::vector<store::Notice> take_notices(Session& session);

}  // namespace gg::autoplay
