#pragma once

#include <cstdint>

#include "core/fields.hpp"

namespace gg {

// The default is white, which also means "no tint".
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    GG_FIELDS(red, green, blue, alpha)
    bool operator==(const Color&) const = default;
};

}  // namespace gg
