#pragma once

#include <string_view>

#include "core/error.hpp"

namespace gg::tiled {

struct ImageSize {
    int width = 0;
    int height = 0;
};

// Returns true if the bytes start with a PNG, JPEG, BMP or GIF signature.
bool is_image(std::string_view bytes);

// Reads the size from a PNG, JPEG, BMP or GIF header, so that an oversized image is rejected before
// it is decoded. Errors point at `where` and refer to the image as `name`.
//
// stb_image's stbi_info is not used. Version 2.27 rejects files that SDL_image loads: run-length
// encoded BMPs, BMPs with a 52-byte header and arithmetic-coded JPEGs. It also gives no size for an
// RGBA PNG of more than 16,384 x 16,384 px, so the error could not name the limit.
ImageSize measure_image(std::string_view bytes, std::string_view name, const SourceLocation& where);

}  // namespace gg::tiled
