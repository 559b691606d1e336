#pragma once

#include "mixer/catalog.hpp"
#include "mixer/signal.hpp"

namespace gg::mixer {

// Each takes a WAV or Ogg Vorbis file of any rate and number of channels, and gives a clip in mono
// that is never empty. Any thread may call them, and they throw InputError.
//
// SDL_mixer would click as it changed the rate, and holds the audio lock while it decodes an Ogg
// file, which can take longer than the output's buffer lasts.

// At kFramesPerSecond.
Clip decode_effect(const AudioFile& file);
// At kMusicSamplesPerSecond.
Clip decode_music(const AudioFile& file);

// These two are quicker, since neither changes the rate.
void require_decodable(const AudioFile& file);
double length_seconds(const AudioFile& file);

}  // namespace gg::mixer
