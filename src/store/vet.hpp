#pragma once

#include "store/snapshot.hpp"

// What comes out of a file may be from other rules, or from anyone. These bring all that the rules
// index with, loop on or assert into the range that they expect. That is kinder than a refusal, and
// changes nothing in a game that these same rules have played.
namespace gg::store {

// Throws InputError only for a game with no player or too many.
void vet(Snapshot& snapshot, const Stage& stage, const Where& where);
void vet(Input& input, const Stage& stage);

}  // namespace gg::store
