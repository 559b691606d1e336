#pragma once

#include <span>
#include <vector>

#include "audio/engine/limiter.hpp"
#include "audio/engine/mixer.hpp"
#include "audio/engine/music_player.hpp"
#include "audio/engine/voice_pool.hpp"

namespace gg::audio {

// A volume control that ramps smoothly, because a sudden change clicks.
class Fader {
public:
    // `position` is from 0 to 1, and 0.5 sounds about half as loud as 1.
    void set(float position);
    void apply(std::span<StereoFrame> mix);

private:
    float gain_ = 1.0f;
    float target_ = 1.0f;
};

// The signal chain. Effects and music each pass through a fader, then the limiter, then the master
// fader. The master comes last so that it changes only the level.
class MixBus {
public:
    VoicePool& voices() { return voices_; }
    MusicPlayer& music_player() { return music_player_; }
    void set_volumes(const Volumes& volumes);

    // `mix` must be silent on entry.
    void mix_into(std::span<StereoFrame> mix);

private:
    VoicePool voices_;
    MusicPlayer music_player_;
    std::vector<StereoFrame> music_mix_;
    Fader effects_;
    Fader music_;
    Limiter limiter_;
    Fader master_;
};

}  // namespace gg::audio
