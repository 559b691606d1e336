#pragma once

#include "mixer/catalog.hpp"

namespace gg::mixer {

// Throws InputError if a mod's sound effect is damaged, or if the mods' sounds are too long to fit
// in memory together. The game's own sounds, under `game_root`, are checked by tests instead,
// because decoding them all would slow down start-up.
void check_sounds_of_mods(const Catalog& catalog, const std::filesystem::path& game_root);

}  // namespace gg::mixer
