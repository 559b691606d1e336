#pragma once

#include "editor/check/wiring/wired_game.hpp"

namespace gg::check {

// Describes linked maps as a puzzle for one player on the hardest difficulty. Each map must have a
// start, and the maps must outlive the result.
WiredGame build_wired_game(const LinkedMaps& linked);

}  // namespace gg::check
