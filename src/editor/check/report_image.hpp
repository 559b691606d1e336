#pragma once

#include "content/asset_paths.hpp"
#include "editor/check/check_level.hpp"
#include "gfx/sdl.hpp"

namespace gg::check {

// Draws the level's map above a legend, with unreachable areas shaded and each fault circled. The
// bot's deaths are shown as a heat map.
gfx::Surface draw_report(const LevelReport& report, const AssetPaths& assets,
                         std::span<const Vec2> deaths = {});

}  // namespace gg::check
