#pragma once

#include "check/check_level.hpp"
#include "content/library.hpp"
#include "media/sdl.hpp"

namespace gg::check {

// Draws the level's map above a legend, with unreachable areas shaded and each fault circled. The
// bot's deaths are shown as a heat map.
media::Surface draw_report(const Report& report, const Library& library,
                           std::span<const Vec2> deaths = {});

}  // namespace gg::check
