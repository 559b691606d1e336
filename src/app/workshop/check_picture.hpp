#pragma once

#include "check/check_level.hpp"
#include "content/library.hpp"
#include "media/sdl.hpp"

namespace gg::app {

// The level's map with what cannot be reached shaded and each fault ringed, over a legend.
// The ground glows where the bot died, the hotter the more often.
media::Surface draw_report(const check::Report& report, const Library& library,
                           std::span<const Vec2> deaths = {});

}  // namespace gg::app
