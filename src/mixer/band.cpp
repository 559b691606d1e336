#include "mixer/band.hpp"

#include <cmath>
#include <utility>

namespace gg::mixer {
namespace {

constexpr float kFadeInStep = fade_step(0.1f);
constexpr float kFadeOutStep = fade_step(0.8f);
constexpr float kStemFadeStep = fade_step(0.3f, kMusicSamplesPerSecond);
constexpr std::size_t kCrossfadeFrames = frames_in(0.02f, kMusicSamplesPerSecond);

// Intensity rises quickly when a fight starts, and falls slowly so that a lull does not stop the
// drums.
constexpr float kRisePerSecond = 0.5f;
constexpr float kFallPerSecond = 0.12f;
// A stem fades in over this range of intensity, just below its full_at_intensity.
constexpr float kStemFadeRange = 0.15f;

constexpr float kDuckedGain = 0.63f;  // -4 dB
constexpr float kDuckedSeconds = 0.5f;
constexpr float kDuckStep = fade_step(0.05f);
constexpr float kUnduckStep = fade_step(1.5f);

float stem_target_gain(const Part& stem, float intensity) {
    if (intensity >= stem.joins_at) return 1.0f;
    const float range = std::min(kStemFadeRange, stem.joins_at);
    return std::max(1.0f - (stem.joins_at - intensity) / range, 0.0f);
}

}  // namespace

void cut_to_loop(Clip& clip, float seconds) {
    const std::size_t length = frames_in(seconds, kMusicSamplesPerSecond);
    const std::size_t overhang = clip.size() > length ? clip.size() - length : 0;
    const std::size_t blended = std::min({overhang, length, kCrossfadeFrames});
    for (std::size_t frame = 0; frame < blended; ++frame) {
        const double fraction = static_cast<double>(frame) / static_cast<double>(blended);
        clip[frame] =
            static_cast<std::int16_t>(std::lerp(clip[length + frame], clip[frame], fraction));
    }
    clip.resize(length);
}

std::vector<Part> Band::load(std::vector<Part> stems) {
    std::swap(parts_, stems);
    length_ = 0;
    for (const Part& stem : parts_) length_ = std::max(length_, stem.clip.size());
    position_ = 0;
    fade_ = 0.0f;
    doubler_ = {};
    return stems;
}

void Band::set_intensity(float intensity) {
    if (std::isfinite(intensity)) wanted_intensity_ = std::clamp(intensity, 0.0f, 1.0f);
}

void Band::duck() {
    ducked_seconds_left_ = kDuckedSeconds;
}

void Band::update(float seconds) {
    if (!std::isfinite(seconds) || seconds < 0.0f) return;
    const float speed = wanted_intensity_ > intensity_ ? kRisePerSecond : kFallPerSecond;
    intensity_ = approach(intensity_, wanted_intensity_, speed * seconds);
    ducked_seconds_left_ = std::max(ducked_seconds_left_ - seconds, 0.0f);
}

void Band::add_to(std::span<Frame> mix) {
    if (length_ == 0) return;
    const bool ducked = ducked_seconds_left_ > 0.0f;
    for (Frame& frame : mix) {
        fade_ = playing_ ? approach(fade_, 1.0f, kFadeInStep) : approach(fade_, 0.0f, kFadeOutStep);
        if (silent()) {
            position_ = 0;
            return;
        }
        duck_gain_ = ducked ? approach(duck_gain_, kDuckedGain, kDuckStep)
                            : approach(duck_gain_, 1.0f, kUnduckStep);

        if (doubler_.needs_sample()) doubler_.push(next_sample());
        const float sample = doubler_.pull() * fade_ * duck_gain_;
        frame.left += sample;
        frame.right += sample;
    }
}

float Band::next_sample() {
    float sum = 0.0f;
    for (Part& stem : parts_) {
        stem.gain = approach(stem.gain, stem_target_gain(stem, intensity_), kStemFadeStep);
        if (position_ >= stem.clip.size()) continue;
        sum += sample_at(stem.clip, position_) * stem.gain * stem.volume;
    }
    position_ = (position_ + 1) % length_;
    return sum;
}

}  // namespace gg::mixer
