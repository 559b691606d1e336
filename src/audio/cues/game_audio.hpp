#pragma once

#include "audio/engine/mixer.hpp"
#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg::audio {

// Drives the mixer from the game's events and state. It only reads the scene.
class GameAudio {
public:
    explicit GameAudio(Mixer& mixer) : mixer_(&mixer) {}

    // `listener` is the world position at the centre of the screen.
    void play_events(const Events& events, const Scene& scene, const LevelContext& context,
                     Vec2 listener);

    // Updates the looping sounds and the music's intensity. Call it every frame.
    void update(const Scene& scene, const Rules& rules, Vec2 listener, bool running);

private:
    Mixer* mixer_;
    std::string sound_id_;  // reused, so that a tick does not allocate
    int scale_step_ = 0;
    std::int32_t last_scale_tick_ = 0;
};

}  // namespace gg::audio
