#include "gfx/alpha_mask.hpp"

#include <algorithm>
#include <array>

#include "gfx/blending.hpp"
#include "gfx/images.hpp"

namespace gg::gfx {

AlphaMask::AlphaMask(int width, int height)
    : width_(width), height_(height), alphas_(index_of(0, height)) {}

AlphaMask::AlphaMask(SDL_Surface& surface) : AlphaMask(surface.w, surface.h) {
    for (int y = 0; y < height_; ++y) {
        const std::span<Uint32> pixels = pixel_row(surface, y);
        for (int x = 0; x < width_; ++x)
            alphas_[index_of(x, y)] =
                static_cast<std::uint8_t>(pixels[x] >> surface.format->Ashift);
    }
}

void AlphaMask::clear() {
    std::fill(alphas_.begin(), alphas_.end(), 0);
}

// The local copy tells the compiler that the two blocks do not overlap.
void AlphaMask::blend_block(const std::uint8_t* from, std::uint8_t* to) {
    std::array<std::uint8_t, kBlock> over{};
    std::copy_n(from, kBlock, over.begin());
    for (int x = 0; x < kBlock; ++x)
        to[x] = static_cast<std::uint8_t>(to[x] + channel_product(UINT8_MAX - to[x], over[x]));
}

// A block that runs past the visible part either reads the shape's padding, which is transparent,
// or writes this mask's padding, which is never shown.
void AlphaMask::draw(const AlphaMask& shape, SDL_Point corner) {
    const int left = std::max(corner.x, 0);
    const int right = std::min(corner.x + shape.width_, width_);
    const int top = std::max(corner.y, 0);
    const int bottom = std::min(corner.y + shape.height_, height_);
    for (int x = left; x < right; x += kBlock) {
        for (int y = top; y < bottom; ++y) {
            blend_block(&shape.alphas_[shape.index_of(x - corner.x, y - corner.y)],
                        &alphas_[index_of(x, y)]);
        }
    }
}

}  // namespace gg::gfx
