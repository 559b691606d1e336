#pragma once

#include <map>
#include <tuple>

#include "media/sdl.hpp"
#include "view/picture.hpp"

namespace gg::view {

// The soft shapes of the picture: shadows, lights, fog. Each is a few flat steps with a narrow
// checker between, to match the pixel art. They are drawn once for each size and kept.
// Positions are in the frame.
class Stencils {
public:
    explicit Stencils(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void draw_shadow(Vec2 centre, float width, Color color);
    // Added to the target, at `strength` of its power.
    void add_glow(const Glow& glow, Vec2 centre, float strength);
    void add_rays(Vec2 foot, float power);
    void add_fog(const Box& box, float power, int seed);
    // Replaces the target: `color`, darker toward the corners. A colour that is `lasting` is kept
    // ready-made, which costs a frame's worth of memory.
    void lay_ambient(Color color, bool lasting);
    // Tints the frame's edges, at the colour's opacity.
    void blend_edges(Color color);

private:
    enum class Shape { Shadow, Glow, Rays, Fog, Ambient, Edges };

    // `paint(x, y)` gives the colour of each pixel, the first time that this one is asked for.
    template <class Paint>
    SDL_Texture& made(Shape shape, int width, int height, int seed, SDL_BlendMode mode,
                      const Paint& paint);

    SDL_Renderer* renderer_;
    std::map<std::tuple<Shape, int, int, int>, media::Texture> made_;
};

}  // namespace gg::view
