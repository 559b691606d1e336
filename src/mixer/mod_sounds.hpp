#pragma once

#include "mixer/catalog.hpp"

namespace gg::mixer {

// Throws InputError for a mod's effect that is damaged, and for sounds that are too long to hold in
// memory together. The game's own, under `game_root`, are left to its tests, since decoding them
// all would slow every start.
void check_sounds_of_mods(const Catalog& catalog, const std::filesystem::path& game_root);

}  // namespace gg::mixer
