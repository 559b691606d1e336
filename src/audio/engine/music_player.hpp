#pragma once

#include <span>
#include <vector>

#include "audio/engine/pcm.hpp"
#include "audio/engine/resample.hpp"

namespace gg::audio {

// A layer of music, decoded at kMusicSamplesPerSecond.
struct Stem {
    Clip clip{};
    float volume = 1.0f;
    float full_at_intensity = 0.0f;  // it plays at full volume from this intensity up
    float gain = 0.0f;
};

// Trims `clip` to a loop of exactly `seconds`. Lossy compression smears both ends of a file, so the
// audio past the loop's end is crossfaded into its start.
void trim_to_loop(Clip& clip, float seconds);

// Loops one piece of layered music. Its stems share one playback position, so they cannot drift
// apart.
class MusicPlayer {
public:
    // The loop is as long as the longest stem; shorter stems are padded with silence. Returns the
    // previous stems, so that the caller can free them outside the audio lock.
    std::vector<Stem> load(std::vector<Stem> stems);
    // Fades in or out. After a complete fade-out, playback restarts from the beginning.
    void set_playing(bool playing) { playing_ = playing; }
    bool silent() const { return fade_ == 0.0f; }

    void set_intensity(float intensity);
    void duck();
    void update(float seconds);

    void mix_into(std::span<StereoFrame> mix);

private:
    float next_sample();

    std::vector<Stem> stems_;
    std::size_t length_ = 0;
    std::size_t position_ = 0;
    Upsampler upsampler_;
    bool playing_ = false;
    float fade_ = 0.0f;
    float intensity_ = 0.0f;
    float target_intensity_ = 0.0f;
    float duck_gain_ = 1.0f;
    float ducked_seconds_left_ = 0.0f;
};

}  // namespace gg::audio
