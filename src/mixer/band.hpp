#pragma once

#include <span>
#include <vector>

#include "mixer/resample.hpp"
#include "mixer/signal.hpp"

namespace gg::mixer {

// A layer of music, decoded at kMusicSamplesPerSecond.
struct Part {
    Clip clip{};
    float volume = 1.0f;
    float joins_at = 0.0f;  // the intensity from which it plays in full
    float gain = 0.0f;
};

// Makes `clip` a loop of exactly `seconds`. Compression blurs both ends of a file, so
// what is recorded past the loop's end is blended into its start.
void cut_to_loop(Clip& clip, float seconds);

// Loops one piece of music. Its parts share one position, so they cannot drift apart.
class Band {
public:
    // The loop is as long as the longest part; a shorter one rests until it comes round.
    // Hands back the parts that it had, for the caller to free away from the audio thread's lock.
    std::vector<Part> load(std::vector<Part> parts);
    // Fades in or out. After fading right out, it starts again from the top.
    void set_playing(bool playing) { playing_ = playing; }
    bool silent() const { return fade_ == 0.0f; }

    void set_intensity(float share);
    void duck();
    void update(float seconds);

    void add_to(std::span<Frame> mix);

private:
    float next_sample();

    std::vector<Part> parts_;
    std::size_t length_ = 0;
    std::size_t position_ = 0;
    Doubler doubler_;
    bool playing_ = false;
    float fade_ = 0.0f;
    float intensity_ = 0.0f;
    float wanted_intensity_ = 0.0f;
    float duck_gain_ = 1.0f;
    float ducked_seconds_left_ = 0.0f;
};

}  // namespace gg::mixer
