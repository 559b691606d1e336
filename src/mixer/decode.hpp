#pragma once

#include "mixer/catalog.hpp"
#include "mixer/signal.hpp"

namespace gg::mixer {

// A WAV or Ogg Vorbis file of any rate and number of channels, in mono at kMusicSamplesPerSecond.
// It is never empty. Any thread may call this, and it throws InputError.
//
// SDL_mixer would bring the file to the device's rate, clicking as it did, and would hold the
// output still meanwhile.
Clip decode_music(const AudioFile& file);

}  // namespace gg::mixer
