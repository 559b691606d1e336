#include "render/world/light_textures.hpp"

#include <numbers>

#include "gfx/blending.hpp"
#include "gfx/images.hpp"
#include "render/canvas.hpp"

namespace gg::render {
namespace {

constexpr Color kClear{0, 0, 0, 0};
constexpr SDL_Rect kFrameRect{0, 0, kFrameWidth, kFrameHeight};

// Returns a pixel's centre in coordinates that run from -1 to 1 across the shape.
Vec2 normalised_position(int x, int y, int width, int height) {
    return {(static_cast<float>(x) + 0.5f) / static_cast<float>(width) * 2 - 1,
            (static_cast<float>(y) + 0.5f) / static_cast<float>(height) * 2 - 1};
}

float checker(int x, int y) {
    return static_cast<float>((x + y) % 2);
}

template <std::size_t Count>
int band_index(float value, const std::array<float, Count>& thresholds) {
    return static_cast<int>(std::count_if(thresholds.begin(), thresholds.end(),
                                          [value](float edge) { return value > edge; }));
}

// Smooth value noise from 0 to 1.
float noise(Vec2 point, int seed) {
    const auto at = [seed](float column, float row) {
        Random rng{static_cast<std::uint64_t>(seed) << 40 ^
                   static_cast<std::uint64_t>(column) << 20 ^ static_cast<std::uint64_t>(row)};
        return roll_fraction(rng);
    };
    const auto smoothstep = [](float t) { return t * t * (3 - 2 * t); };
    const Vec2 cell{std::floor(point.x), std::floor(point.y)};
    const float along = smoothstep(point.x - cell.x);
    return std::lerp(std::lerp(at(cell.x, cell.y), at(cell.x + 1, cell.y), along),
                     std::lerp(at(cell.x, cell.y + 1), at(cell.x + 1, cell.y + 1), along),
                     smoothstep(point.y - cell.y));
}

SDL_Rect centred(Vec2 centre, int width, int height) {
    return {pixel(centre.x) - width / 2, pixel(centre.y) - height / 2, width, height};
}

template <class PixelFunction>
gfx::Surface generate_image(int width, int height, const PixelFunction& pixel_color) {
    gfx::Surface surface = gfx::new_surface(width, height);
    for (int y = 0; y < height; ++y) {
        const std::span<Uint32> row = gfx::pixel_row(*surface, y);
        for (int x = 0; x < width; ++x) {
            const Color color = pixel_color(x, y);
            row[x] = SDL_MapRGBA(surface->format, color.red, color.green, color.blue, color.alpha);
        }
    }
    return surface;
}

}  // namespace

template <class PixelFunction>
SDL_Surface& LightTextures::cached_surface(LightShape shape, int width, int height,
                                           const PixelFunction& pixel_color) {
    gfx::Surface& surface = surfaces_[{shape, width, height, 0}];
    if (!surface) surface = generate_image(width, height, pixel_color);
    return *surface;
}

template <class PixelFunction>
SDL_Texture& LightTextures::cached_texture(LightShape shape, int width, int height, int seed,
                                           SDL_BlendMode mode, const PixelFunction& pixel_color) {
    gfx::Texture& texture = textures_[{shape, width, height, seed}];
    if (texture) return *texture;

    texture = gfx::create_texture(*renderer_, *generate_image(width, height, pixel_color));
    SDL_SetTextureBlendMode(texture.get(), mode);
    return *texture;
}

void LightTextures::draw_shadow(gfx::AlphaMask& mask, Vec2 centre, float width) {
    constexpr float kAspect = 0.38f;
    const int shape_width = std::clamp(pixel(width), 0, kFrameWidth);
    if (shape_width == 0) return;
    const int shape_height = std::max(2, pixel(static_cast<float>(shape_width) * kAspect));
    const auto pixel_color = [&](int x, int y) {
        return length(normalised_position(x, y, shape_width, shape_height)) <= 1.0f ? Color{}
                                                                                    : kClear;
    };
    const auto [shadow, is_new] = shadows_.try_emplace(shape_width);
    if (is_new)
        shadow->second = gfx::AlphaMask(*generate_image(shape_width, shape_height, pixel_color));
    const SDL_Rect area = centred(centre, shape_width, shape_height);
    mask.draw(shadow->second, {area.x, area.y});
}

void LightTextures::add_glow(SDL_Surface& layer, const Glow& glow, Vec2 centre, float strength) {
    constexpr float kAspect = 0.72f;
    constexpr std::array kRingEdges{0.36f, 0.58f, 0.8f, 1.0f};
    constexpr std::array kRingLevels{1.0f, 0.66f, 0.38f, 0.15f, 0.0f};
    constexpr float kCheckerPixels = 1.2f;

    const int texture_width = 2 * pixel(glow.radius) + 1;
    const int texture_height = 2 * pixel(glow.radius * (glow.round ? 1.0f : kAspect)) + 1;
    SDL_Surface& image =
        cached_surface(LightShape::Glow, texture_width, texture_height, [&](int x, int y) {
            const float radial = length(normalised_position(x, y, texture_width, texture_height)) +
                                 checker(x, y) * kCheckerPixels / glow.radius;
            return dimmed({}, kRingLevels[band_index(radial, kRingEdges)]);
        });
    const SDL_Rect area = centred(centre, texture_width, texture_height);
    gfx::add_tinted(layer, image, {area.x, area.y}, dimmed(glow.color, glow.power * strength));
}

void LightTextures::add_rays(SDL_Surface& layer, Vec2 foot, float power) {
    struct LightBeam {
        float degrees;  // from straight up
        float half_degrees;
        float reach;
    };
    constexpr std::array kRays{LightBeam{-32, 4, 46}, LightBeam{-15, 5, 58}, LightBeam{1, 4, 68},
                               LightBeam{17, 5, 56}, LightBeam{33, 4, 48}};
    constexpr int kWidth = 120;
    constexpr int kHeight = 62;
    constexpr float kFootBelow = 8.0f;    // the rays start at the chest's rim
    constexpr float kFocusBelow = 18.0f;  // the rays converge this far below the rim
    constexpr float kSteps = 4.0f;
    constexpr Color kBrightest{184, 92, 8};

    SDL_Surface& image = cached_surface(LightShape::LightRays, kWidth, kHeight, [&](int x, int y) {
        const Vec2 up{static_cast<float>(x) + 0.5f - kWidth / 2.0f,
                      static_cast<float>(kHeight - y)};
        const float degrees =
            std::atan2(up.x, up.y + kFocusBelow) * 180 / std::numbers::pi_v<float>;
        const float radial = length({up.x, up.y + kFootBelow});
        for (const LightBeam& ray : kRays) {
            if (std::abs(degrees - ray.degrees) >= ray.half_degrees || radial >= ray.reach)
                continue;
            return dimmed(
                kBrightest,
                std::ceil(kSteps * (1 - radial / ray.reach) + checker(x, y) / kSteps) / kSteps);
        }
        return kClear;
    });
    gfx::add_tinted(layer, image,
                    {pixel(foot.x) - kWidth / 2, pixel(foot.y - kFootBelow) - kHeight},
                    dimmed({}, power));
}

void LightTextures::draw_fog(const Box& box, float power, int seed) {
    constexpr int kMaxSize = 1024;  // a larger fog bank stretches the texture
    constexpr std::array kStepEdges{0.25f, 0.45f, 0.65f};
    constexpr Color kStep{11, 13, 16};
    constexpr Vec2 kBillow{24.0f, 6.0f};
    constexpr Vec2 kWisp{8.0f, 4.0f};

    const SDL_Rect destination{pixel(box.min.x), pixel(box.min.y), pixel(size_of(box).x),
                               pixel(size_of(box).y)};
    const int texture_width = std::min(destination.w, kMaxSize);
    const int texture_height = std::min(destination.h, kMaxSize);
    if (texture_width == 0 || texture_height == 0) return;
    SDL_Texture& texture = cached_texture(
        LightShape::Fog, texture_width, texture_height, seed, SDL_BLENDMODE_ADD, [&](int x, int y) {
            const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
            const Vec2 edge = normalised_position(x, y, texture_width, texture_height);
            const float body =
                (1 - std::pow(std::abs(edge.x), 3.0f)) * (1 - std::pow(std::abs(edge.y), 1.5f));
            const float swirl = 0.3f + 0.65f * noise({at.x / kBillow.x, at.y / kBillow.y}, seed) +
                                0.3f * noise({at.x / kWisp.x, at.y / kWisp.y}, seed);
            const int steps = band_index(body * swirl + checker(x, y) * 0.07f, kStepEdges);
            return dimmed(kStep, static_cast<float>(steps) * power);
        });
    SDL_RenderCopy(renderer_, &texture, nullptr, &destination);
}

void LightTextures::add_ambient(SDL_Surface& layer, Color color) {
    constexpr float kFalloffStart = 0.75f;
    SDL_Surface& image =
        cached_surface(LightShape::Ambient, kFrameWidth, kFrameHeight, [](int x, int y) {
            const float radial = std::max(
                0.0f, length(normalised_position(x, y, kFrameWidth, kFrameHeight)) - kFalloffStart);
            const auto faded = [radial](float rate) {
                return to_byte(UINT8_MAX * (1 - radial * rate));
            };
            // Blue fades least, so the corners tend to dark blue instead of black.
            return Color{faded(0.5f), faded(0.45f), faded(0.28f)};
        });
    gfx::add_tinted(layer, image, {}, with_opacity(color, 1.0f));
}

void LightTextures::draw_vignette(Color color) {
    constexpr std::array kStepEdges{0.92f, 1.06f, 1.2f};
    constexpr float kCheckerWidth = 0.03f;
    SDL_Texture& texture = cached_texture(
        LightShape::Vignette, kFrameWidth, kFrameHeight, 0, SDL_BLENDMODE_BLEND, [&](int x, int y) {
            const float radial = length(normalised_position(x, y, kFrameWidth, kFrameHeight)) +
                                 checker(x, y) * kCheckerWidth;
            return with_opacity(
                {}, static_cast<float>(band_index(radial, kStepEdges)) / kStepEdges.size());
        });
    copy_tinted(*renderer_, texture, nullptr, kFrameRect, color);
}

}  // namespace gg::render
