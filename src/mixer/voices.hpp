#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "mixer/mixer.hpp"
#include "mixer/signal.hpp"

namespace gg::mixer {

// A sound, decoded and ready to play.
struct Effect {
    std::vector<Clip> takes{};  // neither this nor any take is empty
    float volume = 1.0f;
    int most_voices = 1;
    std::optional<std::size_t> last_take{};
};

// One playing of an effect.
struct Voice {
    const Effect* effect = nullptr;
    const Clip* clip = nullptr;
    std::size_t position = 0;  // in frames
    Frame gain{};
    Frame target{};  // what `gain` is moving to
    bool loops = false;
    bool stopping = false;
};

// The effects that are sounding now. Each must last for as long as it sounds.
class Voices {
public:
    // A repeat this soon is heard as the same event, so it adds no voice.
    static constexpr std::size_t kMergeFrames = frames_in(0.04f);

    // Past the effect's limit of voices, its oldest gives way.
    void play(Effect& effect, const Placement& placement);
    void set_loop(const Effect& effect, bool on);
    bool is_sounding(const Effect& effect) const;
    void add_to(std::span<Frame> mix);

private:
    const Clip& next_take(Effect& effect, int step);

    std::vector<Voice> voices_;  // oldest first
    Random random_;
};

}  // namespace gg::mixer
