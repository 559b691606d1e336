#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

// The ways in which Tiled compresses tile data.
namespace gg::tiled {

// Each stops after `most_bytes`, so data that would unpack to more costs nothing.
std::string unpack_zlib_or_gzip(std::string_view packed, std::size_t most_bytes,
                                const Where& where);
std::string unpack_zstd(std::string_view packed, std::size_t most_bytes, const Where& where);

}  // namespace gg::tiled
