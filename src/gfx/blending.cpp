#include "gfx/blending.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "gfx/images.hpp"

namespace gg::gfx {
namespace {

std::span<std::uint8_t> channels_of(std::span<Uint32> pixels) {
    return {reinterpret_cast<std::uint8_t*>(pixels.data()), pixels.size_bytes()};
}

// These are lambdas so that they are inlined into the loops below.
constexpr auto kMultiplyChannels = [](std::uint8_t a, std::uint8_t b) {
    return channel_product(a, b);
};
constexpr auto kAddChannels = [](std::uint8_t a, std::uint8_t b) {
    const auto room = static_cast<std::uint8_t>(UINT8_MAX - a);
    return static_cast<std::uint8_t>(a + (b < room ? b : room));
};

// At -O2, GCC vectorises only a loop of a fixed length whose arrays cannot overlap. So the loops
// below copy their input in blocks of this size.
constexpr std::size_t kVectorBytes = 16;
using ByteBlock = std::array<std::uint8_t, kVectorBytes>;

ByteBlock block_at(std::span<const std::uint8_t> bytes, std::size_t at) {
    ByteBlock block{};
    std::memcpy(block.data(), &bytes[at], block.size());
    return block;
}

// Replaces each channel of `target` by `blend` of it and the same channel of `source`.
template <class Blend>
void blend_row(std::span<Uint32> target, std::span<Uint32> source, const Blend& blend) {
    const std::span<std::uint8_t> to = channels_of(target);
    const std::span<std::uint8_t> from = channels_of(source);
    std::size_t at = 0;
    for (; at + kVectorBytes <= to.size(); at += kVectorBytes) {
        const ByteBlock block = block_at(from, at);
        for (std::size_t i = 0; i < kVectorBytes; ++i) to[at + i] = blend(to[at + i], block[i]);
    }
    for (; at < to.size(); ++at) to[at] = blend(to[at], from[at]);
}

template <class Blend>
void blend_layer(SDL_Surface& target, SDL_Surface& layer, const Blend& blend) {
    for (int y = 0; y < target.h; ++y) blend_row(pixel_row(target, y), pixel_row(layer, y), blend);
}

// Copies each alpha to the red, green and blue of a pixel, and leaves 0 in its alpha channel.
void spread_alphas(std::span<const std::uint8_t> alphas, std::span<Uint32> pixels) {
    const auto grey = [](Uint32 alpha) { return alpha << 16 | alpha << 8 | alpha; };
    std::size_t at = 0;
    for (; at + kVectorBytes <= alphas.size(); at += kVectorBytes) {
        const ByteBlock block = block_at(alphas, at);
        for (std::size_t i = 0; i < kVectorBytes; ++i) pixels[at + i] = grey(block[i]);
    }
    for (; at < alphas.size(); ++at) pixels[at] = grey(alphas[at]);
}

}  // namespace

// SDL_FillRect bypasses the cache, which slows down the blends that follow.
void fill_surface(SDL_Surface& target, Color color) {
    const std::vector<Uint32> row(target.w,
                                  SDL_MapRGB(target.format, color.red, color.green, color.blue));
    for (int y = 0; y < target.h; ++y) std::ranges::copy(row, pixel_row(target, y).begin());
}

void add_tinted(SDL_Surface& target, SDL_Surface& image, SDL_Point corner, Color tint) {
    const SDL_Rect whole_target{0, 0, target.w, target.h};
    const SDL_Rect whole_image{corner.x, corner.y, image.w, image.h};
    SDL_Rect area{};
    if (!SDL_IntersectRect(&whole_target, &whole_image, &area)) return;

    const std::vector<Uint32> tints(area.w,
                                    SDL_MapRGB(target.format, channel_product(tint.red, tint.alpha),
                                               channel_product(tint.green, tint.alpha),
                                               channel_product(tint.blue, tint.alpha)));
    std::vector<Uint32> tinted;
    for (int y = area.y; y < area.y + area.h; ++y) {
        tinted = tints;
        blend_row(tinted, pixel_row(image, y - corner.y).subspan(area.x - corner.x),
                  kMultiplyChannels);
        blend_row(pixel_row(target, y).subspan(area.x, area.w), tinted, kAddChannels);
    }
}

void multiply_by(SDL_Surface& target, SDL_Surface& layer) {
    blend_layer(target, layer, kMultiplyChannels);
}

void add_layer(SDL_Surface& target, SDL_Surface& layer) {
    blend_layer(target, layer, kAddChannels);
}

// Most of a mask is usually transparent, so it is taken in runs that can be skipped.
void fill_masked(SDL_Surface& target, const AlphaMask& mask, Color color) {
    constexpr std::size_t kRunPixels = 32;
    constexpr std::array<std::uint8_t, kRunPixels> kTransparentRun{};
    const auto uncovered = [](std::uint8_t channel, std::uint8_t alpha) {
        return channel_product(channel, UINT8_MAX - alpha);
    };
    std::array<Uint32, kRunPixels> colors{};
    colors.fill(SDL_MapRGB(target.format, color.red, color.green, color.blue));
    std::array<Uint32, kRunPixels> cover{};

    for (int y = 0; y < target.h; ++y) {
        const std::span<Uint32> row = pixel_row(target, y);
        for (std::size_t x = 0; x < row.size(); x += kRunPixels) {
            const std::span<Uint32> run = row.subspan(x, std::min(kRunPixels, row.size() - x));
            const std::span<const std::uint8_t> alphas = mask.row(y).subspan(x, run.size());
            if (std::equal(alphas.begin(), alphas.end(), kTransparentRun.begin())) continue;
            spread_alphas(alphas, cover);
            blend_row(run, cover, uncovered);
            blend_row(cover, colors, kMultiplyChannels);
            blend_row(run, cover, kAddChannels);
        }
    }
}

}  // namespace gg::gfx
