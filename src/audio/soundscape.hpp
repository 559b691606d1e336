#pragma once

#include "mixer/mixer.hpp"
#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg::audio {

// Drives the mixer from the game's events and state. It only reads the scene.
class Soundscape {
public:
    explicit Soundscape(mixer::Mixer& mixer) : mixer_(&mixer) {}

    // `listener` is the world position at the centre of the screen.
    void hear(const Events& events, const Scene& scene, const Rules& rules, Vec2 listener);

    // Updates the looping sounds and the music's intensity. Call it every frame.
    void follow(const Scene& scene, const Rules& rules, Vec2 listener, bool running);

private:
    mixer::Mixer* mixer_;
    int scale_step_ = 0;
    std::int32_t last_climb_tick_ = 0;
};

}  // namespace gg::audio
