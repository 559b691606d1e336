#pragma once

#include "autoplay/script_commands.hpp"

namespace gg::autoplay {

// The words of "place CLASS X Y [name=value...]", held to the same rules as an object in a level.
Place read_place(const Arguments& in, const Scene& scene, const Rules& rules);

}  // namespace gg::autoplay
