#pragma once

#include "tiled/map.hpp"

namespace gg {

// Renames each object of `piece` whose name `map` already has, from "guards" to "guards 2" and so
// on, and updates the piece's `when`s and `patrol`s. Its wiring then stays its own when pasted.
void make_names_unique(tiled::Map& piece, const tiled::Map& map);

}  // namespace gg
