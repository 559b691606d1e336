#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "mixer/catalog.hpp"
#include "mixer/signal.hpp"

namespace gg::mixer {

// The audio device. SDL_mixer opens it and decodes effects, but its channels go unused:
// they clip as they are summed, before a limiter could act.
class Device {
public:
    // Called on the audio thread, with silence to add to.
    using Source = std::function<void(std::span<Frame>)>;

    explicit Device(Source source);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    bool is_open() const { return open_; }

    // Needs the device open, and throws InputError. Any thread may call it, but SDL_mixer holds
    // the output still for as long as it is decoding an Ogg file.
    Clip decode(const AudioFile& file) const;

private:
    static void fill(void* device, std::uint8_t* bytes, int size);

    Source source_;
    std::vector<Frame> mix_;
    bool initialised_ = false;
    bool open_ = false;
};

}  // namespace gg::mixer
