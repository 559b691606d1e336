#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "audio/engine/pcm.hpp"

union SDL_Event;

namespace gg::audio {

// The audio output device. SDL_mixer opens it, but SDL_mixer's channels are not used: they clip as
// they are summed, before a limiter could act.
class AudioDevice {
public:
    static constexpr float kRetrySeconds = 1.0f;

    // Called on the audio thread with a silent buffer to mix into.
    using MixCallback = std::function<void(std::span<StereoFrame>)>;

    explicit AudioDevice(MixCallback callback);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    bool is_open() const { return open_; }
    // Returns the reason why the device is not open.
    const std::string& error() const { return error_; }

    // Closes the device if it was disconnected. While it is closed, this retries every
    // kRetrySeconds.
    void update(float seconds);

private:
    void try_to_open();
    void close_device();
    static int on_sdl_event(void* device, SDL_Event* event);
    static void fill(void* device, std::uint8_t* bytes, int size);

    MixCallback callback_;
    std::vector<StereoFrame> mix_;
    bool initialised_ = false;
    bool open_ = false;
    std::atomic<bool> lost_ = false;  // set from one of SDL's threads
    float retry_in_seconds_ = 0.0f;
    std::string error_;
};

}  // namespace gg::audio
