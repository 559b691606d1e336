#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/sdl.hpp"

namespace gg::gfx {

// An image that has only an alpha channel. SDL has no such format, and its blits of thousands of
// small shapes are several times slower than `draw`.
class AlphaMask {
public:
    AlphaMask() = default;
    // A new mask is transparent.
    AlphaMask(int width, int height);
    // Copies the alpha channel of a surface in kPixelFormat.
    explicit AlphaMask(SDL_Surface& surface);

    void clear();
    // Blends `shape` over this mask, with its top-left corner at `corner`.
    void draw(const AlphaMask& shape, SDL_Point corner);

    std::span<const std::uint8_t> row(int y) const {
        return {alphas_.data() + index_of(0, y), static_cast<std::size_t>(width_)};
    }

private:
    // `draw` works on blocks of this many pixels, which compile to a few vector instructions. Each
    // row is followed by padding, so that a block may run past the row's end.
    static constexpr int kBlock = 16;

    static void blend_block(const std::uint8_t* from, std::uint8_t* to);
    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * (width_ + kBlock) + x;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint8_t> alphas_;
};

}  // namespace gg::gfx
