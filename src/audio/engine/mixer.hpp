#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "audio/engine/pcm.hpp"
#include "platform/file_system.hpp"

// Plays sounds and layered music by name. It knows nothing of the game.
namespace gg::audio {

struct PlayParams {
    float pan = 0.0f;  // -1 left to 1 right
    float gain = 1.0f;
    // If 0 or more, the index of the take to play, clamped to the last; this is used for rising
    // scales. If negative, a random take plays, never the same one twice in a row.
    int step = -1;
};

// Perceptual volumes from 0 to 1: 0.5 sounds about half as loud as 1.
struct Volumes {
    float master = 1.0f;
    float music = 1.0f;
    float effects = 1.0f;

    bool operator==(const Volumes&) const = default;
};

// An offline mixer opens no audio device, and its sound advances only in Mixer::mix_into.
enum class MixerOutput { Device, Offline };

// The mixer owns the audio device, so only one that is not offline may exist at a time.
class Mixer {
public:
    // The roots are as for read_catalog, and the first is the game's own. Throws InputError.
    explicit Mixer(const AssetRoots& roots, MixerOutput output = MixerOutput::Device);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // Returns false if the audio device is missing. Nothing plays then, and `update` keeps trying
    // to open one.
    bool audible() const;
    // Returns the reason why the mixer is not audible.
    std::string error() const;
    // Returns true if the sound is defined, whether or not there is a device.
    bool has(std::string_view sound) const;

    // Also affects the sounds that are already playing.
    void set_volumes(const Volumes& volumes);

    // An unknown id plays nothing.
    void play(std::string_view sound, const PlayParams& params = {});
    // Fades a looping sound in or out.
    void set_loop(std::string_view sound, bool on);

    // An empty id fades the music out. Requesting the current music does not restart it.
    void play_music(std::string_view music);
    // `intensity` is from 0 to 1, and is smoothed over time. More layers fade in as it rises.
    void set_intensity(float intensity);
    // Lowers the music briefly, so that another sound stands out.
    void duck_music();

    // Call once a frame.
    void update(float seconds);
    // Produces the next frames of an offline mixer's sound. `mix` must be silent on entry.
    void mix_into(std::span<StereoFrame> mix);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gg::audio
