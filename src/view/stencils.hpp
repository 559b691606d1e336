#pragma once

#include <map>
#include <tuple>

#include "media/sdl.hpp"
#include "view/picture.hpp"

namespace gg::view {

// Generates and draws the textures for shadows, lights and fog. Each has a few flat bands with
// narrow dithering between them, to match the pixel art. A texture is generated once for each size
// and then cached. Positions are in frame pixels.
class Stencils {
public:
    explicit Stencils(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void draw_shadow(Vec2 centre, float width, Color color);
    // Blends the glow additively, with its power multiplied by `strength`.
    void add_glow(const Glow& glow, Vec2 centre, float strength);
    void add_rays(Vec2 foot, float power);
    void add_fog(const Box& box, float power, int seed);
    // Overwrites the target with `color`, darkened towards the corners. `cache_color` keeps a
    // texture in that colour, which is faster to draw but costs a frame's worth of memory.
    void lay_ambient(Color color, bool cache_color);
    // Tints the frame's edges, at the colour's opacity.
    void blend_edges(Color color);

private:
    enum class Shape { Shadow, Glow, Rays, Fog, Ambient, Edges };

    // Returns the cached texture, or generates it by calling `pixel_color(x, y)` for each pixel.
    template <class PixelFunction>
    SDL_Texture& made(Shape shape, int width, int height, int seed, SDL_BlendMode mode,
                      const PixelFunction& pixel_color);

    SDL_Renderer* renderer_;
    std::map<std::tuple<Shape, int, int, int>, media::Texture> made_;
};

}  // namespace gg::view
