#pragma once

#include "content/asset_paths.hpp"
#include "content/fault.hpp"

namespace gg {

// Returns a warning for each id that two mods define, unless the later mod requires the earlier,
// and for each mod that was given twice. A warning is placed in the mod that wins, and its text
// names the file and line of the other. Throws InputError if a mod's XML cannot be read.
Faults find_mod_conflicts(const AssetPaths& assets);

}  // namespace gg
