#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

// Decompresses tile data in the formats that Tiled writes.
namespace gg::tiled {

// Both functions throw InputError if the output would exceed `max_bytes`, so a decompression bomb
// cannot use up memory.
std::string decompress_zlib_or_gzip(std::string_view compressed, std::size_t max_bytes,
                                    const SourceLocation& where);
std::string decompress_zstd(std::string_view compressed, std::size_t max_bytes,
                            const SourceLocation& where);

}  // namespace gg::tiled
