#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/rules/rules.hpp"
#include "sim/events.hpp"

namespace gg::audio {

// A request to play a sound for an event.
struct Cue {
    std::vector<std::string> sounds{};  // the first that exists is played
    std::optional<Vec2> position{};     // empty for a non-positional sound
    bool rises_in_pitch = false;        // quick repeats play successive notes of a scale
    bool ducks_music = false;
};

std::vector<Cue> cues_for(const Event& event, const Rules& rules);

}  // namespace gg::audio
