#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "media/sdl.hpp"
#include "tiled/map.hpp"
#include "tiled/pictures.hpp"

// Puts pictures on the target, flipped, scaled and turned. Renderers disagree about such pixels,
// and the software one is slow at them, so we work them out once, keep them as a texture, and ask
// the renderer for nothing but plain copies.
namespace gg::media {

// A picture and where on the map it goes.
struct Stamp {
    tiled::Picture picture{};
    tiled::Transform transform{};
    int copies_across = 1;  // the picture may be laid several times, edge to edge
    int copies_down = 1;
};

// How a stamp's pixels mix with those under them.
struct Ink {
    Color tint{};
    float opacity = 1.0f;
    tiled::Blend blend = tiled::Blend::Normal;
};

class Stamper {
public:
    Stamper(SDL_Renderer& renderer, const std::vector<tiled::Image>& images);

    // `window` is the part of the map that the target shows, in whole pixels.
    void draw(Stamp stamp, const Ink& ink, const SDL_Rect& window);

    // What the stamp puts on `area` of the map: each pixel takes the colour under its centre.
    Surface pixels_of(const Stamp& stamp, const SDL_Rect& area) const;

private:
    // All that baked pixels depend on: image, source and copies, transform, blend, being tinted.
    using Key =
        std::tuple<std::size_t, std::array<int, 6>, std::array<float, 6>, tiled::Blend, bool>;

    Texture bake(const Stamp& stamp, const Ink& ink, const SDL_Rect& area) const;
    SDL_Texture& baked(const Stamp& stamp, const Ink& ink, const SDL_Rect& area);

    SDL_Renderer* renderer_;
    std::vector<Surface> surfaces_;  // one for each image; null for one that is left out
    std::vector<Texture> textures_;
    std::map<Key, Texture> baked_;
    std::size_t baked_pixels_ = 0;
};

}  // namespace gg::media
