#pragma once

#include <filesystem>
#include <span>

#include "editor/kit/templates.hpp"
#include "render/canvas.hpp"

namespace gg::kit {

// Renders marker images with the game's own drawing code.
class MarkerRenderer {
public:
    // Loads the sprites and fonts under each root.
    explicit MarkerRenderer(const AssetRoots& roots);

    // Returns the smallest image that contains the marker and is centred on it.
    gfx::Surface render_marker(const Marker& marker) const;

private:
    gfx::Surface sheet_;
    gfx::Owned<SDL_Renderer> renderer_;
    render::Canvas canvas_;
};

}  // namespace gg::kit
