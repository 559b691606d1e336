#include "mixer/device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cassert>
#include <memory>
#include <utility>

namespace gg::mixer {
namespace {

constexpr int kChannels = 2;
constexpr int kBufferFrames = 512;  // 12 ms

struct DeviceFrame {
    std::int16_t left;
    std::int16_t right;
};

// Discards the error stream while it lives. With no sound card, ALSA writes a screenful to it.
class Hush {
public:
    Hush() : saved_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere < 0) return;
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
        if (saved_ < 0) return;
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_;
};

}  // namespace

Device::Device(Source source) : source_(std::move(source)), mix_(kBufferFrames) {
    const Hush hush;
    initialised_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!initialised_) return;

    // If the hardware wants another format, SDL converts to it.
    constexpr int kAllowedChanges = 0;
    open_ = Mix_OpenAudioDevice(kFramesPerSecond, AUDIO_S16SYS, kChannels, kBufferFrames, nullptr,
                                kAllowedChanges) == 0;
    if (open_) Mix_HookMusic(fill, this);
}

Device::~Device() {
    if (open_) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_CloseAudio();
    }
    if (!initialised_) return;
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Clip Device::decode(const AudioFile& file) const {
    assert(open_);
    const std::string path = file.path.string();
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(path.c_str()),
                                                                     Mix_FreeChunk);
    if (!chunk) {
        throw InputError(file.named_at, fmt::format("cannot decode {}: {}", path, Mix_GetError()));
    }
    const std::span frames(reinterpret_cast<const DeviceFrame*>(chunk->abuf),
                           chunk->alen / sizeof(DeviceFrame));
    // An empty recording becomes an instant of silence, so that no clip is empty.
    Clip clip(std::max(frames.size(), std::size_t{1}));
    std::transform(frames.begin(), frames.end(), clip.begin(), [](DeviceFrame frame) {
        return static_cast<std::int16_t>((frame.left + frame.right) / kChannels);
    });
    return clip;
}

void Device::fill(void* device, std::uint8_t* bytes, int size) {
    Device& self = *static_cast<Device*>(device);
    self.mix_.assign(size / sizeof(DeviceFrame), Frame{});
    self.source_(self.mix_);

    auto* output = reinterpret_cast<DeviceFrame*>(bytes);
    for (const Frame& frame : self.mix_) {
        *output++ = {to_sample(frame.left), to_sample(frame.right)};
    }
}

}  // namespace gg::mixer
