#pragma once

#include "persistence/profile/profile.hpp"

// Several instances of the game, and file sync from other machines, may all write one profile.
// Every write therefore merges the file with this instance's data. Merging is idempotent, so it
// does not matter who wrote last or what they had read.
namespace gg::persistence {

inline constexpr std::size_t kIdLength = 16;
// Returns a random id of kIdLength characters, for a game or a writer.
std::string new_id();

// Applies the change from `before` to `after`, and records it in that writer's Contribution.
void add_contribution(Profile& profile, const std::string& writer_id, const Progress& before,
                      const Progress& after);

// Removes the games, and records their ids so that no merge brings them back.
void retire_games(Profile& profile, const RetiredGames& games);

// Adds a game, replacing any earlier revision of it.
void add_game(Profile& profile, SavedGame game);

// Adds everything in `other` that `into` lacks. If a game has diverged, both versions are kept.
void merge_profile(Profile& into, const Profile& other);

// Adds the game ids and the Contribution that a profile of format 1 or 2 needs for merging.
void migrate_to_mergeable(Profile& profile);

}  // namespace gg::persistence
