#include "render/turned_gun.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/geometry.hpp"
#include "gfx/images.hpp"

namespace gg::render {
namespace {

// Returns the middle of the picture's last column that is not empty.
Vec2 barrel_end(SDL_Surface& picture) {
    constexpr Uint32 kAlphaBits = 0xFF000000;
    for (int x = picture.w - 1; x >= 0; --x) {
        std::vector<int> rows;
        for (int y = 0; y < picture.h; ++y) {
            if ((gfx::pixel_row(picture, y)[x] & kAlphaBits) != 0) rows.push_back(y);
        }
        if (!rows.empty())
            return {static_cast<float>(x + 1), static_cast<float>(rows[rows.size() / 2])};
    }
    return {};
}

}  // namespace

gfx::Surface turn_gun(SDL_Surface& picture, int muzzle_px, int direction) {
    constexpr int kMaxRadiusPx = 128;
    const Vec2 pivot = barrel_end(picture) - Vec2{static_cast<float>(muzzle_px), 0.0f};
    const Vec2 along = unit_vector(360.0f * static_cast<float>(direction) / kGunDirections);
    // A gun that points left is mirrored, so that it is not upside down.
    const bool points_left = direction > kGunDirections / 4 && direction < kGunDirections * 3 / 4;
    const Vec2 down = Vec2{-along.y, along.x} * (points_left ? -1.0f : 1.0f);

    const int radius = std::min(std::max(muzzle_px, picture.w) + picture.h, kMaxRadiusPx);
    gfx::Surface turned = gfx::new_surface(2 * radius, 2 * radius);
    for (int y = 0; y < turned->h; ++y) {
        for (int x = 0; x < turned->w; ++x) {
            const Vec2 offset{static_cast<float>(x - radius) + 0.5f,
                              static_cast<float>(y - radius) + 0.5f};
            const auto column = static_cast<int>(std::floor(pivot.x + dot(offset, along)));
            const auto row = static_cast<int>(std::floor(pivot.y + dot(offset, down)));
            if (column >= 0 && column < picture.w && row >= 0 && row < picture.h)
                gfx::pixel_row(*turned, y)[x] = gfx::pixel_row(picture, row)[column];
        }
    }
    return turned;
}

}  // namespace gg::render
