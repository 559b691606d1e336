#pragma once

#include "check/check_level.hpp"
#include "media/sdl.hpp"

namespace gg::app {

// The level's map with what cannot be reached shaded and each fault ringed, over a legend.
media::Surface draw_report(const check::Report& report, const Library& library);

}  // namespace gg::app
