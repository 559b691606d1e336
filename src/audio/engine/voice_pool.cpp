#include "audio/engine/voice_pool.hpp"

#include <cmath>

namespace gg::audio {
namespace {

constexpr float kOneShotFadeStep = fade_step(0.008f);
constexpr float kLoopFadeStep = fade_step(0.12f);
// Room for this many is reserved at once, so that the pool does not grow during a fight.
constexpr std::size_t kUsualMaxVoices = 128;

StereoFrame stereo_gain(const PlayParams& params, float volume) {
    const float pan = std::clamp(params.pan, -1.0f, 1.0f);
    const float gain = params.gain * volume;
    return {gain * std::min(1.0f - pan, 1.0f), gain * std::min(1.0f + pan, 1.0f)};
}

void stop_voice(Voice& voice) {
    voice.stopping = true;
    voice.target = {};
}

bool is_finished(const Voice& voice) {
    const bool faded = voice.stopping && voice.gain.left == 0.0f && voice.gain.right == 0.0f;
    return faded || voice.position == voice.clip->size();
}

void mix_voice(Voice& voice, std::span<StereoFrame> mix) {
    const float step = voice.loops ? kLoopFadeStep : kOneShotFadeStep;
    for (StereoFrame& frame : mix) {
        if (is_finished(voice)) return;
        voice.gain.left = approach(voice.gain.left, voice.target.left, step);
        voice.gain.right = approach(voice.gain.right, voice.target.right, step);

        const float sample = sample_at(*voice.clip, voice.position++);
        frame.left += sample * voice.gain.left;
        frame.right += sample * voice.gain.right;
        if (voice.loops && voice.position == voice.clip->size()) voice.position = 0;
    }
}

}  // namespace

void VoicePool::play(SoundEffect& effect, const PlayParams& params) {
    // A single NaN or infinity in the mix would silence everything.
    if (!std::isfinite(params.pan) || !std::isfinite(params.gain)) return;
    if (params.gain <= 0.0f) return;
    const StereoFrame gain = stereo_gain(params, effect.volume);

    const auto is_same = [&effect](const Voice& voice) {
        return voice.effect == &effect && !voice.loops && !voice.stopping;
    };
    const auto newest = std::find_if(voices_.rbegin(), voices_.rend(), is_same);
    if (newest != voices_.rend() && newest->position < kMergeFrames) {
        newest->target.left = std::max(newest->target.left, gain.left);
        newest->target.right = std::max(newest->target.right, gain.right);
        return;
    }

    if (std::count_if(voices_.begin(), voices_.end(), is_same) >= effect.max_voices) {
        stop_voice(*std::find_if(voices_.begin(), voices_.end(), is_same));
    }
    const Clip& take = next_take(effect, params.step);
    voices_.reserve(kUsualMaxVoices);
    voices_.push_back({.effect = &effect, .clip = &take, .gain = gain, .target = gain});
}

void VoicePool::set_loop(const SoundEffect& effect, bool on) {
    const StereoFrame gain = stereo_gain({}, effect.volume);
    for (Voice& voice : voices_) {
        if (voice.effect != &effect || !voice.loops) continue;
        voice.stopping = !on;
        voice.target = on ? gain : StereoFrame{};
        return;
    }
    if (!on) return;
    voices_.push_back(
        {.effect = &effect, .clip = &effect.takes.front(), .target = gain, .loops = true});
}

bool VoicePool::is_playing(const SoundEffect& effect) const {
    return std::any_of(voices_.begin(), voices_.end(),
                       [&effect](const Voice& voice) { return voice.effect == &effect; });
}

void VoicePool::mix_into(std::span<StereoFrame> mix) {
    for (Voice& voice : voices_) mix_voice(voice, mix);
    std::erase_if(voices_, is_finished);
}

const Clip& VoicePool::next_take(SoundEffect& effect, int step) {
    const int last = static_cast<int>(effect.takes.size()) - 1;
    std::size_t take = 0;
    if (step >= 0) {
        take = std::min(step, last);
    } else if (effect.last_take && last > 0) {
        // A random offset from 1 to `last` picks any take except the previous one.
        take = (*effect.last_take + roll_int(random_, 1, last)) % effect.takes.size();
    }
    effect.last_take = take;
    return effect.takes[take];
}

}  // namespace gg::audio
