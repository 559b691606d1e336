#pragma once

#include "audio/engine/pcm.hpp"
#include "audio/engine/sound_catalog.hpp"

namespace gg::audio {

// These decode a WAV or Ogg Vorbis file of any sample rate and channel count to a non-empty mono
// clip. They are thread-safe and throw InputError.
//
// SDL decodes WAV files, and vorbisfile decodes Ogg files. Mix_LoadWAV_RW is not used, because it
// needs an open device and holds the audio lock while it decodes an Ogg file. For one layer of
// music, that delays the audio callback for 84 ms, which is seven buffers.

// Returns a clip at kFramesPerSecond.
Clip decode_effect(const AudioFile& file);
// Returns a clip at kMusicSamplesPerSecond.
Clip decode_music(const AudioFile& file);

// These two are faster, because they do not resample.
void require_decodable(const AudioFile& file);
double length_seconds(const AudioFile& file);

}  // namespace gg::audio
