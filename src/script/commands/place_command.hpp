#pragma once

#include "script/commands/script_commands.hpp"

namespace gg::script {

// Parses "place CLASS X Y [name=value...]", with the same validation as an object in a level.
PlaceObject read_place(const Arguments& in, const Scene& scene, const Rules& rules);

}  // namespace gg::script
