#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "audio/cues/inline_list.hpp"
#include "audio/cues/sound_source.hpp"
#include "content/rules/rules.hpp"
#include "sim/events.hpp"

namespace gg::audio {

// A sound's id, as the parts between its dots. The parts refer to literals, the rules or the event,
// so that making a cue does not allocate.
struct SoundName {
    std::array<std::string_view, 4> parts{};  // the unused ones are empty

    // Writes the id over `buffer`, and returns it.
    const std::string& join_into(std::string& buffer) const;
};

// A request to play a sound for an event.
struct Cue {
    InlineList<SoundName, 4> sounds{};  // the first that exists is played
    std::optional<Vec2> position{};     // empty for a non-positional sound
    bool rises_in_pitch = false;        // quick repeats play successive notes of a scale
    bool ducks_music = false;
    int step = -1;  // the note of a scale, as in PlayParams
};

using Cues = InlineList<Cue, 2>;

// The cues must not outlive the event, the rules or what the source refers to.
Cues cues_for(const Event& event, const Rules& rules, const SoundSource& source = {});

}  // namespace gg::audio
