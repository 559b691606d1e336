#pragma once

#include "mixer/mixer.hpp"
#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg::audio {

// Plays the game through a mixer. It only reads the scene.
class Soundscape {
public:
    explicit Soundscape(mixer::Mixer& mixer) : mixer_(&mixer) {}

    // `ear` is the point of the map at the middle of the frame.
    void hear(const Events& events, const Scene& scene, const Rules& rules, Vec2 ear);

    // Each frame: the sounds that last, and how hard the music drives.
    void follow(const Scene& scene, const Rules& rules, Vec2 ear, bool running);

private:
    mixer::Mixer* mixer_;
    int scale_step_ = 0;
    std::int32_t last_climb_tick_ = 0;
};

}  // namespace gg::audio
