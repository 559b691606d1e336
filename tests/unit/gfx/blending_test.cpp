#include "gfx/blending.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "gfx/compositor.hpp"
#include "gfx/images.hpp"

namespace gg::gfx {
namespace {

// The width is not a whole number of blocks, so that the ends of rows are tested.
constexpr SDL_Point kTargetSize{37, 9};
// These place a 21 x 5 image inside the target, across each of its edges, and outside it.
constexpr std::array kImageCorners{SDL_Point{3, 2},   SDL_Point{-7, -2}, SDL_Point{30, 6},
                                   SDL_Point{-21, 0}, SDL_Point{37, 0},  SDL_Point{0, 20}};

Surface noise_image(std::uint64_t seed, SDL_Point size, Uint32 forced_bits = 0xFF000000) {
    Random rng{seed};
    Surface image = new_surface(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (Uint32& pixel : pixel_row(*image, y)) {
            for (int channel = 0; channel < 4; ++channel)
                pixel = pixel << 8 | roll_int(rng, 0, 255);
            pixel |= forced_bits;
        }
    }
    return image;
}

void blit_with_sdl(SDL_Surface& target, SDL_Surface& image, SDL_BlendMode mode,
                   SDL_Point corner = {}) {
    SDL_Rect destination{corner.x, corner.y, 0, 0};
    SDL_SetSurfaceBlendMode(&image, mode);
    SDL_BlitSurface(&image, nullptr, &target, &destination);
}

int largest_difference(SDL_Surface& a, SDL_Surface& b) {
    int largest = 0;
    for (int y = 0; y < a.h; ++y) {
        for (int x = 0; x < a.w; ++x) {
            for (const int shift : {0, 8, 16}) {
                const int one = static_cast<Uint8>(pixel_row(a, y)[x] >> shift);
                const int other = static_cast<Uint8>(pixel_row(b, y)[x] >> shift);
                largest = std::max(largest, std::abs(one - other));
            }
        }
    }
    return largest;
}

TEST(Blending, ATintedImageIsAddedAndClippedAsSdlDoesIt) {
    const Surface image = noise_image(1, {21, 5});
    SDL_SetSurfaceColorMod(image.get(), 250, 120, 30);
    SDL_SetSurfaceAlphaMod(image.get(), 200);
    for (const SDL_Point corner : kImageCorners) {
        const Surface ours = noise_image(2, kTargetSize);
        const Surface expected = noise_image(2, kTargetSize);
        add_tinted(*ours, *image, corner, {250, 120, 30, 200});
        blit_with_sdl(*expected, *image, SDL_BLENDMODE_ADD, corner);
        EXPECT_LE(largest_difference(*ours, *expected), 2) << corner.x << ", " << corner.y;
    }
}

TEST(Blending, AMaskOfTranslucentShapesActsAsTheShapesThemselves) {
    constexpr int kRoundingOfTwoBlends = 5;
    const Surface shape = noise_image(1, {21, 5}, 0x00FFFFFF);
    SDL_SetSurfaceColorMod(shape.get(), 250, 120, 30);
    const Surface ours = noise_image(2, kTargetSize);
    const Surface expected = noise_image(2, kTargetSize);
    AlphaMask mask(kTargetSize.x, kTargetSize.y);
    for (const SDL_Point corner : kImageCorners) {
        mask.draw(AlphaMask(*shape), corner);
        blit_with_sdl(*expected, *shape, SDL_BLENDMODE_BLEND, corner);
    }
    fill_masked(*ours, mask, {250, 120, 30});
    EXPECT_LE(largest_difference(*ours, *expected), kRoundingOfTwoBlends);
}

TEST(Blending, OneTranslucentPixelMakesARegionNeedIt) {
    const Surface image = noise_image(1, {4, 4});
    pixel_row(*image, 3)[3] = 0xFEFFFFFF;
    EXPECT_TRUE(is_region_opaque(*image, {0, 0, 4, 3}));
    EXPECT_FALSE(is_region_opaque(*image, {2, 2, 2, 2}));
    EXPECT_FALSE(is_region_opaque(*image, {2, 0, 3, 1}));
}

TEST(Blending, TheCompositorMatchesSdlsBlendModes) {
    const Surface ours = noise_image(1, kTargetSize);
    const Surface expected = noise_image(1, kTargetSize);
    const Surface factor = noise_image(2, kTargetSize);
    const Surface addend = noise_image(3, kTargetSize);
    const Owned<SDL_Renderer> renderer = take_ownership(SDL_CreateSoftwareRenderer(ours.get()));

    Compositor compositor(*renderer, kTargetSize.x, kTargetSize.y);
    compositor.multiply(*factor);
    compositor.multiply_and_add(*factor, *addend);
    SDL_RenderFlush(renderer.get());
    blit_with_sdl(*expected, *factor, SDL_BLENDMODE_MOD);
    blit_with_sdl(*expected, *factor, SDL_BLENDMODE_MOD);
    blit_with_sdl(*expected, *addend, SDL_BLENDMODE_ADD);
    EXPECT_LE(largest_difference(*ours, *expected), 2);
}

}  // namespace
}  // namespace gg::gfx
