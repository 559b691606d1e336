#include "audio/engine/audio_device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <utility>

#include "platform/process.hpp"

namespace gg::audio {
namespace {

constexpr int kChannels = 2;
constexpr int kBufferFrames = 512;  // 12 ms

struct DeviceFrame {
    std::int16_t left;
    std::int16_t right;
};

}  // namespace

AudioDevice::AudioDevice(MixCallback callback)
    : callback_(std::move(callback)), mix_(kBufferFrames) {
    try_to_open();
}

AudioDevice::~AudioDevice() {
    close_device();
    if (!initialised_) return;
    SDL_DelEventWatch(on_sdl_event, this);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::update(float seconds) {
    if (open_ && lost_) {
        close_device();
        error_ = "the audio device was disconnected";
    } else if (!open_) {
        retry_in_seconds_ -= seconds;
        if (retry_in_seconds_ <= 0.0f) try_to_open();
    }
}

// The driver stays loaded between attempts, because loading it would stall a frame.
void AudioDevice::try_to_open() {
    const StderrSilencer silencer;  // ALSA prints many errors if there is no sound card
    retry_in_seconds_ = kRetrySeconds;
    lost_ = false;
    if (!initialised_ && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        initialised_ = true;
        SDL_AddEventWatch(on_sdl_event, this);
    }
    // If the hardware wants another format, SDL converts to it.
    constexpr int kAllowedChanges = 0;
    open_ = initialised_ && Mix_OpenAudioDevice(kFramesPerSecond, AUDIO_S16SYS, kChannels,
                                                kBufferFrames, nullptr, kAllowedChanges) == 0;
    error_ = open_ ? "" : SDL_GetError();
    if (open_) Mix_HookMusic(fill, this);
}

void AudioDevice::close_device() {
    if (!std::exchange(open_, false)) return;
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
}

// SDL sends this event only for a device that is open, and the game opens no other.
int AudioDevice::on_sdl_event(void* device, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED) static_cast<AudioDevice*>(device)->lost_ = true;
    return 0;
}

void AudioDevice::fill(void* device, std::uint8_t* bytes, int size) {
    AudioDevice& self = *static_cast<AudioDevice*>(device);
    self.mix_.assign(size / sizeof(DeviceFrame), StereoFrame{});
    self.callback_(self.mix_);

    auto* output = reinterpret_cast<DeviceFrame*>(bytes);
    for (const StereoFrame& frame : self.mix_) {
        *output++ = {to_sample(frame.left), to_sample(frame.right)};
    }
}

}  // namespace gg::audio
