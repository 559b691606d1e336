#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/rules.hpp"
#include "sim/events.hpp"

namespace gg::audio {

// A sound that an event calls for.
struct Cue {
    std::vector<std::string> sounds{};  // the first that exists is played
    std::optional<Vec2> position{};     // none for one that is heard everywhere
    bool climbs = false;                // in quick succession it goes up a scale
    bool ducks_music = false;
};

std::vector<Cue> cues_for(const Event& event, const Rules& rules);

}  // namespace gg::audio
