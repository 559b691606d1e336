#pragma once

#include "gfx/sdl.hpp"
#include "tiled/map.hpp"

namespace gg::gfx {

// Renders the whole map at its native size, without parallax and with every animation at its first
// frame. Uncovered pixels are transparent. It needs no window.
Surface render_map(const FileSystem& files, const tiled::Map& map);

}  // namespace gg::gfx
