#pragma once

#include "content/rules/rules.hpp"

namespace gg {

// Loads the data files and text of the game and its mods. Throws InputError.
Rules load_rules(const AssetRoots& roots);

}  // namespace gg
