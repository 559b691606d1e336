#pragma once

#include <filesystem>
#include <span>

#include "kit/pieces.hpp"
#include "view/canvas.hpp"

namespace gg::kit {

// Paints markers with the game's own drawing code.
class Easel {
public:
    // Loads the sprites and fonts under each root.
    explicit Easel(std::span<const std::filesystem::path> roots);

    // The smallest picture that holds the marker and has the marker's centre for its own.
    media::Surface paint(const Marker& marker) const;

private:
    media::Surface sheet_;
    media::Owned<SDL_Renderer> renderer_;
    view::Canvas canvas_;
};

}  // namespace gg::kit
