#pragma once

#include <map>
#include <tuple>

#include "gfx/sdl.hpp"
#include "render/draw_list.hpp"

namespace gg::render {

// Generates and draws the textures for shadows, lights and fog. Each has a few flat bands with
// narrow dithering between them, to match the pixel art. A texture is generated once for each size
// and then cached. Positions are in frame pixels.
class LightTextures {
public:
    explicit LightTextures(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void draw_shadow(Vec2 centre, float width, Color color);
    // Blends the glow additively, with its power multiplied by `strength`.
    void draw_glow(const Glow& glow, Vec2 centre, float strength);
    void draw_rays(Vec2 foot, float power);
    void draw_fog(const Box& box, float power, int seed);
    // Overwrites the target with `color`, darkened towards the corners. `cache_color` keeps a
    // texture in that colour, which is faster to draw but costs a frame's worth of memory.
    void draw_ambient(Color color, bool cache_color);
    // Tints the frame's edges, at the colour's opacity.
    void draw_vignette(Color color);

private:
    enum class LightShape { Shadow, Glow, LightRays, Fog, Ambient, Vignette };

    // Returns the cached texture, or generates it by calling `pixel_color(x, y)` for each pixel.
    template <class PixelFunction>
    SDL_Texture& cached_texture(LightShape shape, int width, int height, int seed,
                                SDL_BlendMode mode, const PixelFunction& pixel_color);

    SDL_Renderer* renderer_;
    std::map<std::tuple<LightShape, int, int, int>, gfx::Texture> cache_;
};

}  // namespace gg::render
