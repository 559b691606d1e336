#pragma once

#include "store/snapshot.hpp"

// Loaded data is untrusted, and may have been saved with other rules. These functions clamp every
// value that the simulation indexes with, loops on or asserts. Clamping is friendlier than
// rejecting the file, and never changes a game that was played with the same rules.
namespace gg::store {

// Throws InputError only if the game has no players or too many.
void vet(Snapshot& snapshot, const Stage& stage, const Where& where);
void vet(Input& input, const Stage& stage);

}  // namespace gg::store
