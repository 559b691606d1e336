#include "gfx/image_difference.hpp"

#include "gfx/images.hpp"

namespace gg::gfx {
namespace {

Uint32 dim_grey_of(Uint32 pixel) {
    const Uint32 grey = (((pixel >> 16U) & 0xFFU) + ((pixel >> 8U) & 0xFFU) + (pixel & 0xFFU)) / 5;
    return 0xFF000000U | grey * 0x010101U;
}

}  // namespace

ImageDifference compare_images(SDL_Surface& actual, SDL_Surface& expected) {
    constexpr Uint32 kRgbBits = 0x00FFFFFF;
    constexpr Uint32 kMagenta = 0xFFFF00FF;
    ImageDifference difference{.picture = new_surface(actual.w, actual.h)};
    for (int y = 0; y < actual.h; ++y) {
        const std::span<Uint32> found = pixel_row(actual, y);
        const std::span<Uint32> wanted =
            y < expected.h ? pixel_row(expected, y) : std::span<Uint32>{};
        const std::span<Uint32> marked = pixel_row(*difference.picture, y);
        for (int x = 0; x < actual.w; ++x) {
            const bool is_same = x < std::ssize(wanted) && ((found[x] ^ wanted[x]) & kRgbBits) == 0;
            marked[x] = is_same ? dim_grey_of(found[x]) : kMagenta;
            if (is_same) continue;
            ++difference.pixels;
            const SDL_Rect pixel{x, y, 1, 1};
            SDL_UnionRect(&difference.bounds, &pixel, &difference.bounds);
        }
    }
    return difference;
}

}  // namespace gg::gfx
