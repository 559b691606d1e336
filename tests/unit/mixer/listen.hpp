#pragma once

#include <vector>

#include "mixer/signal.hpp"

namespace gg::mixer {

// A clip that stays at one level, so that a mix of such clips shows which are sounding.
inline Clip steady(float level, float seconds) {
    Clip clip(frames_in(seconds), static_cast<std::int16_t>(level * kFullScale));
    return clip;
}

// Plays `source` for a while, and gives the last frame heard.
template <class Source>
Frame after(float seconds, Source& source) {
    std::vector<Frame> mix(frames_in(seconds));
    source.add_to(mix);
    return mix.back();
}

}  // namespace gg::mixer
