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

// Replaces each channel of `target` by `blend` of it and the same channel of `source`. At -O2, GCC
// vectorises only a loop of a fixed length whose arrays cannot overlap, hence the copied blocks.
template <class Blend>
void blend_row(std::span<Uint32> target, std::span<Uint32> source, const Blend& blend) {
    constexpr std::size_t kBlock = 16;
    const std::span<std::uint8_t> to = channels_of(target);
    const std::span<std::uint8_t> from = channels_of(source);
    std::size_t at = 0;
    for (; at + kBlock <= to.size(); at += kBlock) {
        std::array<std::uint8_t, kBlock> block{};
        std::memcpy(block.data(), &from[at], kBlock);
        for (std::size_t i = 0; i < kBlock; ++i) to[at + i] = blend(to[at + i], block[i]);
    }
    for (; at < to.size(); ++at) to[at] = blend(to[at], from[at]);
}

template <class Blend>
void blend_layer(SDL_Surface& target, SDL_Surface& layer, const Blend& blend) {
    for (int y = 0; y < target.h; ++y) blend_row(pixel_row(target, y), pixel_row(layer, y), blend);
}

template <class Blend>
void blend_mask(SDL_Surface& target, const AlphaMask& mask, const Blend& blend) {
    // The mask counts as 0 in the alpha channel, which therefore does not change.
    constexpr Uint32 kInRedGreenAndBlue = 0x0001'0101;
    std::vector<Uint32> alphas(target.w);
    for (int y = 0; y < target.h; ++y) {
        const std::span<const std::uint8_t> row = mask.row(y);
        std::transform(row.begin(), row.end(), alphas.begin(),
                       [](std::uint8_t alpha) { return alpha * kInRedGreenAndBlue; });
        blend_row(pixel_row(target, y), alphas, blend);
    }
}

}  // namespace

void fill_surface(SDL_Surface& target, Color color) {
    SDL_FillRect(&target, nullptr, SDL_MapRGB(target.format, color.red, color.green, color.blue));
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

void whiten(SDL_Surface& target, const AlphaMask& mask) {
    blend_mask(target, mask, [](std::uint8_t channel, std::uint8_t alpha) {
        return towards_full(channel, alpha);
    });
}

void blacken(SDL_Surface& target, const AlphaMask& mask) {
    blend_mask(target, mask, [](std::uint8_t channel, std::uint8_t alpha) {
        return channel_product(channel, UINT8_MAX - alpha);
    });
}

}  // namespace gg::gfx
