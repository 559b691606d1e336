#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "mixer/signal.hpp"

union SDL_Event;

namespace gg::mixer {

// The audio output device. SDL_mixer opens it, but SDL_mixer's channels are not used: they clip as
// they are summed, before a limiter could act.
class Device {
public:
    static constexpr float kRetrySeconds = 1.0f;

    // Called on the audio thread with a silent buffer to mix into.
    using Source = std::function<void(std::span<Frame>)>;

    explicit Device(Source callback);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    bool is_open() const { return open_; }
    // Returns the reason why the device is not open.
    const std::string& fault() const { return fault_; }

    // Closes the device if it was disconnected. While it is closed, this retries every
    // kRetrySeconds.
    void update(float seconds);

private:
    void try_to_open();
    void shut();
    static int watch_for_loss(void* device, SDL_Event* event);
    static void fill(void* device, std::uint8_t* bytes, int size);

    Source source_;
    std::vector<Frame> mix_;
    bool initialised_ = false;
    bool open_ = false;
    std::atomic<bool> lost_ = false;  // set from one of SDL's threads
    float retry_in_seconds_ = 0.0f;
    std::string fault_;
};

}  // namespace gg::mixer
