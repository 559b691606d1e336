#pragma once

#include "content/level/assembly/piece_library.hpp"

// A grid frame is a map with a layer of outlines. Its level has a plot in each cell of one outline,
// and an edge piece centred on each vertex, which holds the lanes, the boundary and what is beyond.
namespace gg {

// Returns the map's layer of outlines, or null if it is not a grid frame.
const tiled::Layer* find_outline_layer(const tiled::Map& map);

// Replaces the frame's cells and objects with a level, and keeps its properties and its layers.
void assemble_grid(tiled::Map& frame, PieceLibrary& library, std::uint64_t seed);

}  // namespace gg
