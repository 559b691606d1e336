#include "mixer/resample.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace gg::mixer {
namespace {

using Weights = std::vector<float>;

// The filter closes gradually, so it must start short of the highest pitch that a rate can hold.
constexpr double kShareOfBandKept = 0.9;
// All the usual rates need fewer. An odd one has its instants rounded to this many in a sample.
constexpr std::size_t kMostPhases = 1024;

double sinc(double x) {
    return x == 0.0 ? 1.0 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

// From 1 in the middle to 0 at -1 and 1. It leaves images 74 dB down.
double blackman(double x) {
    const double angle = std::numbers::pi * x;
    return 0.42 + 0.5 * std::cos(angle) + 0.08 * std::cos(2.0 * angle);
}

// For the 2 * `reach` samples round a point that lies `phase` of the way between the middle two.
// `band` is the share of their frequencies to keep.
Weights weights_at(double phase, std::size_t reach, double band) {
    Weights weights(2 * reach);
    const auto half_width = static_cast<double>(reach);
    for (std::size_t tap = 0; tap < weights.size(); ++tap) {
        const double offset = static_cast<double>(tap + 1) - half_width - phase;
        weights[tap] = static_cast<float>(sinc(offset * band) * blackman(offset / half_width));
    }
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0f);
    for (float& weight : weights) weight /= total;
    return weights;
}

// The loop with some of its end before it and some of its start after it.
Clip with_margins(const Clip& loop, std::size_t before, std::size_t after) {
    const std::size_t first = loop.size() - before % loop.size();
    Clip longer(before + loop.size() + after);
    for (std::size_t index = 0; index < longer.size(); ++index) {
        longer[index] = loop[(first + index) % loop.size()];
    }
    return longer;
}

}  // namespace

Clip resampled(Clip clip, int from_rate, int to_rate) {
    if (from_rate == to_rate || clip.empty()) return clip;
    const auto from = static_cast<std::size_t>(from_rate);
    const auto to = static_cast<std::size_t>(to_rate);
    const double band = kShareOfBandKept * std::min(static_cast<double>(to_rate) / from_rate, 1.0);
    const auto reach = static_cast<std::size_t>(std::ceil(kSincReach / band));

    std::vector<Weights> phases(std::min(to / std::gcd(from, to), kMostPhases));
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        const double share = static_cast<double>(phase) / static_cast<double>(phases.size());
        phases[phase] = weights_at(share, reach, band);
    }

    Clip result((clip.size() * to + from - 1) / from);
    const Clip source = with_margins(clip, reach - 1, reach);
    for (std::size_t index = 0; index < result.size(); ++index) {
        // In samples of `clip`, times `to`.
        const std::uint64_t place = std::uint64_t{index} * from;
        const Weights& weights = phases[place % to * phases.size() / to];
        const float sum =
            std::transform_reduce(weights.begin(), weights.end(), &source[place / to], 0.0f);
        result[index] = to_sample(sum / kFullScale);
    }
    return result;
}

void Doubler::push(float sample) {
    std::shift_left(recent_.begin(), recent_.end(), 1);
    recent_.back() = sample;
}

float Doubler::pull() {
    static const Weights half_way = weights_at(0.5, kSincReach, 1.0);
    const bool between = between_samples_;
    between_samples_ = !between;
    if (!between) return recent_[kSincReach - 1];
    return std::transform_reduce(recent_.begin(), recent_.end(), half_way.begin(), 0.0f);
}

}  // namespace gg::mixer
