#pragma once

#include "script/script_commands.hpp"

namespace gg::script {

// The words of "place CLASS X Y [name=value...]", held to the same rules as an object in a level.
PlaceObject read_place(const Arguments& in, const Scene& scene, const Rules& rules);

}  // namespace gg::script
