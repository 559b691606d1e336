#include "audio/engine/mix_bus.hpp"

#include <cmath>

namespace gg::audio {
namespace {

constexpr float kFaderStep = fade_step(0.03f);

}  // namespace

void Fader::set(float position) {
    if (!std::isfinite(position)) return;
    const float fraction = std::clamp(position, 0.0f, 1.0f);
    target_ = fraction * fraction;
}

void Fader::apply(std::span<StereoFrame> mix) {
    for (StereoFrame& frame : mix) {
        gain_ = approach(gain_, target_, kFaderStep);
        frame.left *= gain_;
        frame.right *= gain_;
    }
}

void MixBus::set_volumes(const Volumes& volumes) {
    master_.set(volumes.master);
    music_.set(volumes.music);
    effects_.set(volumes.effects);
}

void MixBus::mix_into(std::span<StereoFrame> mix) {
    voices_.mix_into(mix);
    effects_.apply(mix);

    music_mix_.assign(mix.size(), StereoFrame{});
    music_player_.mix_into(music_mix_);
    music_.apply(music_mix_);
    for (std::size_t frame = 0; frame < mix.size(); ++frame) {
        mix[frame].left += music_mix_[frame].left;
        mix[frame].right += music_mix_[frame].right;
    }

    limiter_.apply(mix);
    master_.apply(mix);
}

}  // namespace gg::audio
