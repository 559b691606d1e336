#pragma once

#include "editor/check/wiring/wired_game.hpp"

namespace gg::check {

// Adds the ways between the zones of each map, the exits, and the quotas that exits wait for.
void add_passages(WiredGame& game);

}  // namespace gg::check
