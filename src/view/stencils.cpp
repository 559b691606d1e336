#include "view/stencils.hpp"

#include <numbers>

#include "media/images.hpp"
#include "view/canvas.hpp"

namespace gg::view {
namespace {

constexpr Color kClear{0, 0, 0, 0};
constexpr SDL_Rect kFrameRect{0, 0, kFrameWidth, kFrameHeight};

// A pixel's middle, from -1 to 1 each way across a shape.
Vec2 across(int x, int y, int width, int height) {
    return {(static_cast<float>(x) + 0.5f) / static_cast<float>(width) * 2 - 1,
            (static_cast<float>(y) + 0.5f) / static_cast<float>(height) * 2 - 1};
}

float checker(int x, int y) {
    return static_cast<float>((x + y) % 2);
}

template <std::size_t Count>
int steps_past(float value, const std::array<float, Count>& edges) {
    return static_cast<int>(
        std::count_if(edges.begin(), edges.end(), [value](float edge) { return value > edge; }));
}

// Smooth value noise from 0 to 1.
float noise(Vec2 point, int seed) {
    const auto at = [seed](float column, float row) {
        Random random{static_cast<std::uint64_t>(seed) << 40 ^
                      static_cast<std::uint64_t>(column) << 20 ^ static_cast<std::uint64_t>(row)};
        return roll_share(random);
    };
    const auto eased = [](float share) { return share * share * (3 - 2 * share); };
    const Vec2 cell{std::floor(point.x), std::floor(point.y)};
    const float along = eased(point.x - cell.x);
    return std::lerp(std::lerp(at(cell.x, cell.y), at(cell.x + 1, cell.y), along),
                     std::lerp(at(cell.x, cell.y + 1), at(cell.x + 1, cell.y + 1), along),
                     eased(point.y - cell.y));
}

// For a shape that is made in its own colour, since the software renderer is slow to tint.
int key_of(Color color) {
    return (color.red << 16) + (color.green << 8) + color.blue;
}

SDL_Rect centred(Vec2 centre, int width, int height) {
    return {pixel(centre.x) - width / 2, pixel(centre.y) - height / 2, width, height};
}

}  // namespace

template <class Paint>
SDL_Texture& Stencils::made(Shape shape, int width, int height, int seed, SDL_BlendMode mode,
                            const Paint& paint) {
    media::Texture& texture = made_[{shape, width, height, seed}];
    if (texture) return *texture;

    const media::Surface surface = media::new_surface(width, height);
    for (int y = 0; y < height; ++y) {
        const std::span<Uint32> row = media::pixel_row(*surface, y);
        for (int x = 0; x < width; ++x) {
            const Color color = paint(x, y);
            row[x] = SDL_MapRGBA(surface->format, color.red, color.green, color.blue, color.alpha);
        }
    }
    texture = media::upload(*renderer_, *surface);
    SDL_SetTextureBlendMode(texture.get(), mode);
    return *texture;
}

void Stencils::draw_shadow(Vec2 centre, float width, Color color) {
    constexpr float kSlant = 0.38f;
    const int wide = std::clamp(pixel(width), 0, kFrameWidth);
    if (wide == 0) return;
    const int tall = std::max(2, pixel(static_cast<float>(wide) * kSlant));
    SDL_Texture& texture = made(
        Shape::Shadow, wide, tall, key_of(color), SDL_BLENDMODE_BLEND,
        [&](int x, int y) { return length(across(x, y, wide, tall)) <= 1.0f ? color : kClear; });
    const SDL_Rect place = centred(centre, wide, tall);
    SDL_RenderCopy(renderer_, &texture, nullptr, &place);
}

void Stencils::add_glow(const Glow& glow, Vec2 centre, float strength) {
    constexpr float kSlant = 0.72f;
    constexpr std::array kRingEdges{0.36f, 0.58f, 0.8f, 1.0f};
    constexpr std::array kRingLevels{1.0f, 0.66f, 0.38f, 0.15f, 0.0f};
    constexpr float kCheckerPixels = 1.2f;

    const int wide = 2 * pixel(glow.radius) + 1;
    const int tall = 2 * pixel(glow.radius * (glow.round ? 1.0f : kSlant)) + 1;
    SDL_Texture& texture = made(Shape::Glow, wide, tall, 0, SDL_BLENDMODE_ADD, [&](int x, int y) {
        const float out =
            length(across(x, y, wide, tall)) + checker(x, y) * kCheckerPixels / glow.radius;
        return dimmed({}, kRingLevels[steps_past(out, kRingEdges)]);
    });
    copy_tinted(*renderer_, texture, nullptr, centred(centre, wide, tall),
                dimmed(glow.color, glow.power * strength));
}

void Stencils::add_rays(Vec2 foot, float power) {
    struct Ray {
        float degrees;  // from straight up
        float half_degrees;
        float reach;
    };
    constexpr std::array kRays{Ray{-32, 4, 46}, Ray{-15, 5, 58}, Ray{1, 4, 68}, Ray{17, 5, 56},
                               Ray{33, 4, 48}};
    constexpr int kWide = 120;
    constexpr int kTall = 62;
    constexpr float kFootBelow = 8.0f;    // the rays start at the chest's rim
    constexpr float kFocusBelow = 18.0f;  // and would meet this far under it
    constexpr float kSteps = 4.0f;
    constexpr Color kBrightest{184, 92, 8};

    SDL_Texture& texture = made(Shape::Rays, kWide, kTall, 0, SDL_BLENDMODE_ADD, [&](int x, int y) {
        const Vec2 up{static_cast<float>(x) + 0.5f - kWide / 2.0f, static_cast<float>(kTall - y)};
        const float degrees =
            std::atan2(up.x, up.y + kFocusBelow) * 180 / std::numbers::pi_v<float>;
        const float out = length({up.x, up.y + kFootBelow});
        for (const Ray& ray : kRays) {
            if (std::abs(degrees - ray.degrees) >= ray.half_degrees || out >= ray.reach) continue;
            return dimmed(
                kBrightest,
                std::ceil(kSteps * (1 - out / ray.reach) + checker(x, y) / kSteps) / kSteps);
        }
        return kClear;
    });
    copy_tinted(*renderer_, texture, nullptr,
                {pixel(foot.x) - kWide / 2, pixel(foot.y - kFootBelow) - kTall, kWide, kTall},
                dimmed({}, power));
}

void Stencils::add_fog(const Box& box, float power, int seed) {
    constexpr int kLargest = 1024;  // a larger bank is stretched
    constexpr std::array kStepEdges{0.25f, 0.45f, 0.65f};
    constexpr Color kStep{11, 13, 16};
    constexpr Vec2 kBillow{24.0f, 6.0f};
    constexpr Vec2 kWisp{8.0f, 4.0f};

    const SDL_Rect place{pixel(box.min.x), pixel(box.min.y), pixel(size_of(box).x),
                         pixel(size_of(box).y)};
    const int wide = std::min(place.w, kLargest);
    const int tall = std::min(place.h, kLargest);
    if (wide == 0 || tall == 0) return;
    SDL_Texture& texture = made(Shape::Fog, wide, tall, seed, SDL_BLENDMODE_ADD, [&](int x, int y) {
        const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
        const Vec2 edge = across(x, y, wide, tall);
        const float body =
            (1 - std::pow(std::abs(edge.x), 3.0f)) * (1 - std::pow(std::abs(edge.y), 1.5f));
        const float swirl = 0.3f + 0.65f * noise({at.x / kBillow.x, at.y / kBillow.y}, seed) +
                            0.3f * noise({at.x / kWisp.x, at.y / kWisp.y}, seed);
        const int steps = steps_past(body * swirl + checker(x, y) * 0.07f, kStepEdges);
        return dimmed(kStep, static_cast<float>(steps) * power);
    });
    SDL_RenderCopy(renderer_, &texture, nullptr, &place);
}

void Stencils::lay_ambient(Color color, bool lasting) {
    constexpr float kEvenWithin = 0.75f;
    const Color own = lasting ? color : Color{};
    const auto paint = [own](int x, int y) {
        const float out =
            std::max(0.0f, length(across(x, y, kFrameWidth, kFrameHeight)) - kEvenWithin);
        // Rounded as SDL rounds a tint, so that the two ways give the same pixels.
        const auto faded = [out](std::uint8_t channel, float rate) {
            return static_cast<std::uint8_t>(to_byte(UINT8_MAX * (1 - out * rate)) * channel /
                                             UINT8_MAX);
        };
        // Blue fades least, so the corners go toward night and not toward black.
        return Color{faded(own.red, 0.5f), faded(own.green, 0.45f), faded(own.blue, 0.28f)};
    };
    SDL_Texture& texture =
        made(Shape::Ambient, kFrameWidth, kFrameHeight, key_of(own), SDL_BLENDMODE_NONE, paint);
    copy_tinted(*renderer_, texture, nullptr, kFrameRect, lasting ? Color{} : color);
}

void Stencils::blend_edges(Color color) {
    constexpr std::array kStepEdges{0.92f, 1.06f, 1.2f};
    constexpr float kCheckerWidth = 0.03f;
    SDL_Texture& texture =
        made(Shape::Edges, kFrameWidth, kFrameHeight, 0, SDL_BLENDMODE_BLEND, [&](int x, int y) {
            const float out =
                length(across(x, y, kFrameWidth, kFrameHeight)) + checker(x, y) * kCheckerWidth;
            return with_opacity(
                {}, static_cast<float>(steps_past(out, kStepEdges)) / kStepEdges.size());
        });
    copy_tinted(*renderer_, texture, nullptr, kFrameRect, color);
}

}  // namespace gg::view
