#pragma once

#include "content/level/assembly/piece_library.hpp"

namespace gg {

// Fills each object of class `plot` with a map of the same size.
void fill_plot_objects(tiled::Map& frame, PieceLibrary& library);

}  // namespace gg
