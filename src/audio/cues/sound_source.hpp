#pragma once

#include <string_view>

#include "content/level/level.hpp"
#include "sim/events.hpp"
#include "sim/state/scene.hpp"

namespace gg::audio {

// The switch, plate, door, barricade, character or tool that an event is about.
struct SoundSource {
    std::string_view look{};  // it refers to the scene or the level
    bool is_target = false;   // it is a bank-shot switch
    bool is_plate = false;
};

// Returns an empty source for any other event.
SoundSource find_sound_source(const Event& event, const Scene& scene, const Level& level);

}  // namespace gg::audio
