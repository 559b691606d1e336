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

// The audio device. SDL_mixer opens it, but its channels go unused: they clip as they are summed,
// before a limiter could act.
class Device {
public:
    static constexpr float kRetrySeconds = 1.0f;

    // Called on the audio thread, with silence to add to.
    using Source = std::function<void(std::span<Frame>)>;

    explicit Device(Source source);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    bool is_open() const { return open_; }
    // Why it is not open.
    const std::string& fault() const { return fault_; }

    // Closes a device that has gone away. While there is none, it tries again now and then.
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
    std::atomic<bool> lost_ = false;  // SDL reports it from a thread of its own
    float retry_in_seconds_ = 0.0f;
    std::string fault_;
};

}  // namespace gg::mixer
