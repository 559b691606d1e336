#pragma once

#include <cstddef>

// Limits on a map. A map that exceeds one is rejected with an error that names the limit.
namespace gg::tiled {

inline constexpr int kMaxSideTiles = 2048;
inline constexpr int kMaxImageSidePx = 16'384;
inline constexpr std::size_t kMaxObjects = 100'000;
inline constexpr int kMaxNestingDepth = 32;
// In JSON, each level of groups or of list properties is an object inside an array.
inline constexpr std::size_t kMaxJsonDepth = std::size_t{5} * kMaxNestingDepth;
// Each value takes about 100 bytes of memory. Tile data counts as one value.
inline constexpr std::size_t kMaxJsonValues = 3'000'000;
// A small file can expand to a lot of memory: every tile layer of an infinite map is as large as
// the whole map, and every instance of a template is a copy of it.
inline constexpr std::size_t kMaxMapBytes = std::size_t{512} << 20;
// Beyond this coordinate, a float cannot distinguish adjacent pixels.
inline constexpr int kMaxCoordinatePx = 1 << 24;

}  // namespace gg::tiled
