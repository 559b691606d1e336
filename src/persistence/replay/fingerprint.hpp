#pragma once

#include <string>
#include <vector>

#include "sim/game.hpp"

// A fingerprint is a short hash of a game, with one byte per part. It shows whether two games
// differ, and in which parts.
namespace gg::persistence {

// Returns the name of the part that each byte covers, such as "scene.players". A single byte misses
// one change in 256, so the last few bytes all cover the entire game and are named kWholeGame.
const std::vector<std::string>& fingerprint_parts();
inline constexpr std::string_view kWholeGame = "game";

// Replaces the contents of `bytes`, whose memory a caller on every tick can then reuse.
void take_fingerprint(const Game& game, std::string& bytes);

}  // namespace gg::persistence
