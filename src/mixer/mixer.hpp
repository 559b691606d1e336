#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

// Plays sounds and layered music by name. It knows nothing of the game.
namespace gg::mixer {

struct Placement {
    float pan = 0.0f;  // -1 left to 1 right
    float gain = 1.0f;
    // 0 or more: that take, or the last, of a climbing scale. Otherwise a random take, never the
    // same twice running.
    int step = -1;
};

// Each from 0 to 1, as the ear hears it: a half sounds about half as loud.
struct Volumes {
    float master = 1.0f;
    float music = 1.0f;
    float effects = 1.0f;

    bool operator==(const Volumes&) const = default;
};

// It owns the audio device, so there is one at a time.
class Mixer {
public:
    // The roots are as for read_catalog, and the first is the game's own. Throws InputError.
    explicit Mixer(std::span<const std::filesystem::path> roots);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // False with no audio device. Nothing then plays, and `update` keeps trying to open one.
    bool audible() const;
    // Why it is not audible.
    const std::string& fault() const;
    // Answers the same with or without a device.
    bool has(std::string_view sound) const;

    // Applies to what is sounding already, too.
    void set_volumes(const Volumes& volumes);

    // An unknown id is silent.
    void play(std::string_view sound, const Placement& placement = {});
    // Fades in and out.
    void set_loop(std::string_view sound, bool on);

    // Empty fades out; the one playing carries on.
    void play_music(std::string_view music);
    // From 0 to 1, eased. More layers join as it rises.
    void set_intensity(float share);
    // Lowers the music for a moment, so that something else is heard.
    void duck_music();

    // Call once a frame.
    void update(float seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gg::mixer
