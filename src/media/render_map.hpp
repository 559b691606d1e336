#pragma once

#include "media/sdl.hpp"
#include "tiled/map.hpp"

namespace gg::media {

// The whole map at its own size, without parallax and at the first frame of every animation.
// What nothing covers is transparent. Needs no window.
Surface render_map(const tiled::Map& map);

}  // namespace gg::media
