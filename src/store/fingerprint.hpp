#pragma once

#include <string>
#include <vector>

#include "sim/game.hpp"

// A few bytes that tell whether two games differ, and in which parts.
namespace gg::store {

// What each byte stands for, such as "scene.players". One byte misses one change in 256, so the
// last few all stand for kWholeGame.
const std::vector<std::string>& fingerprint_parts();
inline constexpr std::string_view kWholeGame = "game";

std::string fingerprint_of(const Game& game);

}  // namespace gg::store
