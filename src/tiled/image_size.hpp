#pragma once

#include <string_view>

#include "core/error.hpp"

namespace gg::tiled {

struct ImageSize {
    int width = 0;
    int height = 0;
};

// Whether the bytes start as a PNG, JPEG, BMP or GIF does.
bool is_image(std::string_view bytes);

// From the header of a PNG, JPEG, BMP or GIF, so that an image beyond the limit is refused before
// anything unpacks it. Errors point at `where` and call the image `name`.
ImageSize measure_image(std::string_view bytes, std::string_view name, const Where& where);

}  // namespace gg::tiled
