#pragma once

#include <map>
#include <tuple>

#include "gfx/alpha_mask.hpp"
#include "gfx/sdl.hpp"
#include "render/draw_list.hpp"

namespace gg::render {

// Generates and draws the images for shadows, lights and fog. Each has a few flat bands with narrow
// dithering between them, to match the pixel art. An image is generated once for each size and then
// cached. Positions are in frame pixels.
class LightTextures {
public:
    explicit LightTextures(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void draw_shadow(gfx::AlphaMask& mask, Vec2 centre, float width);
    void draw_fog(const Box& box, float power, int seed);
    // Tints the frame's edges, at the colour's opacity.
    void draw_vignette(Color color);

    // These add light to a layer in memory, which is the size of the frame. The ambient light is
    // darker towards the corners, and a glow's power is multiplied by `strength`.
    void add_ambient(SDL_Surface& layer, Color color);
    void add_glow(SDL_Surface& layer, const Glow& glow, Vec2 centre, float strength);
    void add_rays(SDL_Surface& layer, Vec2 foot, float power);

private:
    enum class LightShape { Glow, LightRays, Fog, Ambient, Vignette };

    using ShapeKey = std::tuple<LightShape, int, int, int>;  // shape, width, height and seed

    // These return the cached image, or generate it by calling `pixel_color(x, y)` for each pixel.
    template <class PixelFunction>
    SDL_Surface& cached_surface(LightShape shape, int width, int height,
                                const PixelFunction& pixel_color);
    template <class PixelFunction>
    SDL_Texture& cached_texture(LightShape shape, int width, int height, int seed,
                                SDL_BlendMode mode, const PixelFunction& pixel_color);

    SDL_Renderer* renderer_;
    std::map<int, gfx::AlphaMask> shadows_;  // by width
    std::map<ShapeKey, gfx::Surface> surfaces_;
    std::map<ShapeKey, gfx::Texture> textures_;
};

}  // namespace gg::render
