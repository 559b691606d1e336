#pragma once

#include <filesystem>
#include <span>

#include "kit/pieces.hpp"
#include "view/canvas.hpp"

namespace gg::kit {

// Renders marker images with the game's own drawing code.
class Easel {
public:
    // Loads the sprites and fonts under each root.
    explicit Easel(std::span<const std::filesystem::path> roots);

    // Returns the smallest image that contains the marker and is centred on it.
    media::Surface paint(const Marker& marker) const;

private:
    media::Surface sheet_;
    media::Owned<SDL_Renderer> renderer_;
    view::Canvas canvas_;
};

}  // namespace gg::kit
