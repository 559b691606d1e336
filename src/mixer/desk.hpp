#pragma once

#include <span>
#include <vector>

#include "mixer/band.hpp"
#include "mixer/limiter.hpp"
#include "mixer/mixer.hpp"
#include "mixer/voices.hpp"

namespace gg::mixer {

// A volume control that moves smoothly, since a jump clicks.
class Fader {
public:
    // From 0 to 1. Half way sounds about half as loud.
    void set(float position);
    void apply(std::span<Frame> mix);

private:
    float gain_ = 1.0f;
    float target_ = 1.0f;
};

// The mixing desk: effects and music through a fader each, then the limiter, then the master
// fader, which so changes the level and nothing else.
class Desk {
public:
    Voices& voices() { return voices_; }
    Band& band() { return band_; }
    void set_volumes(const Volumes& volumes);

    // `mix` starts silent.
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
