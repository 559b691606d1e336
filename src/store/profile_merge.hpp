#pragma once

#include "store/profile.hpp"

// Several copies of the game, and file sync from other machines, may all write one profile. Every
// write therefore merges the file with what this copy knows. Merging the same profile again changes
// nothing, so it does not matter who wrote last or what they had seen.
namespace gg::store {

inline constexpr std::size_t kIdLength = 16;
// A random id of that length, for a game or a writer.
std::string new_id();

// Adds the change from `before` to `after`, as part of the contribution of `writer`.
void contribute(Profile& profile, const std::string& writer, const Progress& before,
                const Progress& after);

// Removes those games, and remembers them so that no merge brings them back.
void retire_games(Profile& profile, const RetiredGames& games);

// Adds a game, in place of any earlier revision of it.
void add_game(Profile& profile, KeptGame game);

// Adds all that `other` has and `into` lacks. Two games that went separate ways are both kept.
void merge_profile(Profile& into, const Profile& other);

// Gives a profile of format 1 or 2 what merging needs.
void migrate_to_mergeable(Profile& profile);

}  // namespace gg::store
