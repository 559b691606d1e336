#include "audio/engine/music_player.hpp"

#include <cmath>
#include <utility>

namespace gg::audio {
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

float stem_target_gain(const Stem& stem, float intensity) {
    if (intensity >= stem.full_at_intensity) return 1.0f;
    const float range = std::min(kStemFadeRange, stem.full_at_intensity);
    return std::max(1.0f - (stem.full_at_intensity - intensity) / range, 0.0f);
}

}  // namespace

void trim_to_loop(Clip& clip, float seconds) {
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

std::vector<Stem> MusicPlayer::load(std::vector<Stem> stems) {
    std::swap(stems_, stems);
    length_ = 0;
    for (const Stem& stem : stems_) length_ = std::max(length_, stem.clip.size());
    position_ = 0;
    fade_ = 0.0f;
    upsampler_.reset();
    return stems;
}

void MusicPlayer::set_intensity(float intensity) {
    if (std::isfinite(intensity)) target_intensity_ = std::clamp(intensity, 0.0f, 1.0f);
}

void MusicPlayer::duck() {
    ducked_seconds_left_ = kDuckedSeconds;
}

void MusicPlayer::update(float seconds) {
    if (!std::isfinite(seconds) || seconds < 0.0f) return;
    const float speed = target_intensity_ > intensity_ ? kRisePerSecond : kFallPerSecond;
    intensity_ = approach(intensity_, target_intensity_, speed * seconds);
    ducked_seconds_left_ = std::max(ducked_seconds_left_ - seconds, 0.0f);
}

void MusicPlayer::mix_into(std::span<StereoFrame> mix) {
    if (length_ == 0) return;
    const bool ducked = ducked_seconds_left_ > 0.0f;
    for (StereoFrame& frame : mix) {
        fade_ = playing_ ? approach(fade_, 1.0f, kFadeInStep) : approach(fade_, 0.0f, kFadeOutStep);
        if (silent()) {
            position_ = 0;
            return;
        }
        duck_gain_ = ducked ? approach(duck_gain_, kDuckedGain, kDuckStep)
                            : approach(duck_gain_, 1.0f, kUnduckStep);

        if (upsampler_.needs_sample()) upsampler_.push(next_sample());
        const float sample = upsampler_.pull() * fade_ * duck_gain_;
        frame.left += sample;
        frame.right += sample;
    }
}

float MusicPlayer::next_sample() {
    float sum = 0.0f;
    for (Stem& stem : stems_) {
        stem.gain = approach(stem.gain, stem_target_gain(stem, intensity_), kStemFadeStep);
        if (position_ >= stem.clip.size()) continue;
        sum += sample_at(stem.clip, position_) * stem.gain * stem.volume;
    }
    position_ = (position_ + 1) % length_;
    return sum;
}

}  // namespace gg::audio
