#pragma once

#include <optional>
#include <span>
#include <vector>

#include "audio/engine/mixer.hpp"
#include "audio/engine/pcm.hpp"
#include "core/random.hpp"

namespace gg::audio {

// A sound, decoded and ready to play.
struct SoundEffect {
    std::vector<Clip> takes{};  // neither this nor any take is empty
    float volume = 1.0f;
    int max_voices = 1;
    std::optional<std::size_t> last_take{};
};

// One playing instance of a sound effect.
struct Voice {
    const SoundEffect* effect = nullptr;
    const Clip* clip = nullptr;
    std::size_t position = 0;  // in frames
    StereoFrame gain{};
    StereoFrame target{};  // `gain` ramps towards this
    bool loops = false;
    bool stopping = false;
};

// The voices that are currently playing. Each SoundEffect must outlive its voices.
class VoicePool {
public:
    // A repeat within this time is heard as the same event, so it is merged into the existing
    // voice.
    static constexpr std::size_t kMergeFrames = frames_in(0.04f);

    // If the effect is at its voice limit, its oldest voice is stopped.
    void play(SoundEffect& effect, const PlayParams& params);
    void set_loop(const SoundEffect& effect, bool on);
    bool is_playing(const SoundEffect& effect) const;
    void mix_into(std::span<StereoFrame> mix);

private:
    const Clip& next_take(SoundEffect& effect, int step);

    std::vector<Voice> voices_;  // oldest first
    Random random_;
};

}  // namespace gg::audio
