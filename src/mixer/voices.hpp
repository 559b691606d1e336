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

// One playing instance of a sound effect.
struct Voice {
    const Effect* effect = nullptr;
    const Clip* clip = nullptr;
    std::size_t position = 0;  // in frames
    Frame gain{};
    Frame target{};  // `gain` ramps towards this
    bool loops = false;
    bool stopping = false;
};

// The voices that are currently playing. Each SoundEffect must outlive its voices.
class Voices {
public:
    // A repeat within this time is heard as the same event, so it is merged into the existing
    // voice.
    static constexpr std::size_t kMergeFrames = frames_in(0.04f);

    // If the effect is at its voice limit, its oldest voice is stopped.
    void play(Effect& effect, const Placement& params);
    void set_loop(const Effect& effect, bool on);
    bool is_sounding(const Effect& effect) const;
    void add_to(std::span<Frame> mix);

private:
    const Clip& next_take(Effect& effect, int step);

    std::vector<Voice> voices_;  // oldest first
    Random random_;
};

}  // namespace gg::mixer
