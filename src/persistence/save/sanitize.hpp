#pragma once

#include "persistence/snapshot.hpp"

// Loaded data is untrusted, and may have been saved with other rules. These functions clamp every
// value that the simulation indexes with, loops on or asserts. Clamping is friendlier than
// rejecting the file, and never changes a game that was played with the same rules.
namespace gg::persistence {

// Throws InputError only if the game has no players or too many.
void sanitize(Snapshot& snapshot, const LevelContext& context, const SourceLocation& where);
void sanitize(Input& input, const LevelContext& context);

}  // namespace gg::persistence
