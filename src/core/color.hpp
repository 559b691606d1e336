#pragma once

#include <cstdint>

#include "core/fields.hpp"

namespace gg {

// White by default, which is also "no tint".
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    GG_FIELDS(red, green, blue, alpha)
    bool operator==(const Color&) const = default;
};

}  // namespace gg
