#pragma once

#include "audio/engine/sound_catalog.hpp"

namespace gg::audio {

// Throws InputError if a mod's sound effect is damaged, or if the mods' sounds are too long to fit
// in memory together. The game's own sounds, under `game_root`, are checked by tests instead,
// because decoding them all would slow down start-up.
void validate_mod_sounds(const SoundCatalog& catalog, const std::filesystem::path& game_root);

}  // namespace gg::audio
