#pragma once

#include <span>
#include <vector>

#include "mixer/band.hpp"
#include "mixer/limiter.hpp"
#include "mixer/mixer.hpp"
#include "mixer/voices.hpp"

namespace gg::mixer {

// A volume control that ramps smoothly, because a sudden change clicks.
class Fader {
public:
    // `position` is from 0 to 1, and 0.5 sounds about half as loud as 1.
    void set(float position);
    void apply(std::span<Frame> mix);

private:
    float gain_ = 1.0f;
    float target_ = 1.0f;
};

// The signal chain. Effects and music each pass through a fader, then the limiter, then the master
// fader. The master comes last so that it changes only the level.
class Desk {
public:
    Voices& voices() { return voices_; }
    Band& band() { return band_; }
    void set_volumes(const Volumes& volumes);

    // `mix` must be silent on entry.
    void add_to(std::span<Frame> mix);

private:
    Voices voices_;
    Band band_;
    std::vector<Frame> music_mix_;
    Fader effects_;
    Fader music_;
    Limiter limiter_;
    Fader master_;
};

}  // namespace gg::mixer
