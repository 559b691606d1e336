#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

// The wrappings in which Tiled stores bytes.
namespace gg::tiled {

// White space is skipped.
std::string decode_base64(std::string_view text, const Where& where);

// Each stops after `most_bytes`, so data that would unpack to more costs nothing.
std::string unpack_zlib_or_gzip(std::string_view packed, std::size_t most_bytes,
                                const Where& where);
std::string unpack_zstd(std::string_view packed, std::size_t most_bytes, const Where& where);

}  // namespace gg::tiled
