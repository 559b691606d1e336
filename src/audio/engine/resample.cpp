#include "audio/engine/resample.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace gg::audio {
namespace {

using Weights = std::vector<float>;

// The filter rolls off gradually, so its cutoff must be below the Nyquist frequency.
constexpr double kPassbandFraction = 0.9;
// Common rates need fewer phases. For an unusual rate, positions are rounded to this many per
// sample.
constexpr std::size_t kMaxPhases = 1024;

double sinc(double x) {
    return x == 0.0 ? 1.0 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

// The Blackman window: 1 at x = 0, and 0 at x = -1 and 1. It attenuates images by 74 dB.
double blackman(double x) {
    const double angle = std::numbers::pi * x;
    return 0.42 + 0.5 * std::cos(angle) + 0.08 * std::cos(2.0 * angle);
}

// Returns the weights of the 2 * `radius` samples around a point that lies `phase` of the way
// between the middle two. `bandwidth` is the fraction of the spectrum to keep.
Weights weights_at(double phase, std::size_t radius, double bandwidth) {
    Weights weights(2 * radius);
    const auto half_width = static_cast<double>(radius);
    for (std::size_t tap = 0; tap < weights.size(); ++tap) {
        const double offset = static_cast<double>(tap + 1) - half_width - phase;
        weights[tap] = static_cast<float>(sinc(offset * bandwidth) * blackman(offset / half_width));
    }
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0f);
    for (float& weight : weights) weight /= total;
    return weights;
}

// Returns the loop padded on both sides with wrapped-around samples.
Clip pad_loop(const Clip& loop, std::size_t before, std::size_t after) {
    const std::size_t first = loop.size() - before % loop.size();
    Clip padded(before + loop.size() + after);
    for (std::size_t index = 0; index < padded.size(); ++index) {
        padded[index] = loop[(first + index) % loop.size()];
    }
    return padded;
}

}  // namespace

Clip resample(Clip clip, int from_rate, int to_rate) {
    if (from_rate == to_rate || clip.empty()) return clip;
    const auto from = static_cast<std::size_t>(from_rate);
    const auto to = static_cast<std::size_t>(to_rate);
    const double bandwidth =
        kPassbandFraction * std::min(static_cast<double>(to_rate) / from_rate, 1.0);
    const auto radius = static_cast<std::size_t>(std::ceil(kSincRadius / bandwidth));

    std::vector<Weights> phases(std::min(to / std::gcd(from, to), kMaxPhases));
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        const double fraction = static_cast<double>(phase) / static_cast<double>(phases.size());
        phases[phase] = weights_at(fraction, radius, bandwidth);
    }

    Clip result((clip.size() * to + from - 1) / from);
    const Clip source = pad_loop(clip, radius - 1, radius);
    for (std::size_t index = 0; index < result.size(); ++index) {
        // The position in `clip`, in samples, multiplied by `to`.
        const std::uint64_t position = std::uint64_t{index} * from;
        const Weights& weights = phases[position % to * phases.size() / to];
        const float sum =
            std::transform_reduce(weights.begin(), weights.end(), &source[position / to], 0.0f);
        result[index] = to_sample(sum / kFullScale);
    }
    return result;
}

void Upsampler::push(float sample) {
    std::shift_left(recent_.begin(), recent_.end(), 1);
    recent_.back() = sample;
}

float Upsampler::pull() {
    static const Weights half_way = weights_at(0.5, kSincRadius, 1.0);
    const bool between = between_samples_;
    between_samples_ = !between;
    if (!between) return recent_[kSincRadius - 1];
    return std::transform_reduce(recent_.begin(), recent_.end(), half_way.begin(), 0.0f);
}

}  // namespace gg::audio
