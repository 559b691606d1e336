#pragma once

#include <cstddef>

// The most that a map may ask of us. Past any of these it is refused, by name.
namespace gg::tiled {

inline constexpr int kLargestSideTiles = 2048;
inline constexpr int kLargestImageSidePx = 16'384;
inline constexpr std::size_t kMostObjects = 100'000;
inline constexpr int kDeepestNesting = 32;
// A small file can describe a great deal: every tile layer of an infinite map is as large as the
// whole map, and every instance of a template is a copy of it.
inline constexpr std::size_t kLargestMapBytes = std::size_t{512} << 20;
// Past this a float cannot tell one pixel from the next.
inline constexpr int kFarthestPx = 1 << 24;

}  // namespace gg::tiled
