#include "audio/engine/resample.hpp"

#include <speex/speex_resampler.h>

#include <stdexcept>

namespace gg::audio {
namespace {

// An effect is converted during a frame, so files use the lowest quality that keeps aliasing 80 dB
// down. All music is upsampled, so that uses a quality that is flat up to 9.5 kHz.
constexpr int kFileQuality = 3;
constexpr int kUpsamplerQuality = 5;

Resampler new_resampler(int from_rate, int to_rate, int quality) {
    int error = 0;
    Resampler resampler(speex_resampler_init(1, from_rate, to_rate, quality, &error),
                        speex_resampler_destroy);
    if (!resampler) throw std::runtime_error(speex_resampler_strerror(error));
    return resampler;
}

}  // namespace

Clip resample(Clip clip, int from_rate, int to_rate) {
    if (from_rate == to_rate || clip.empty()) return clip;
    const Resampler resampler = new_resampler(from_rate, to_rate, kFileQuality);
    speex_resampler_skip_zeros(resampler.get());

    Clip result((std::uint64_t{clip.size()} * to_rate + from_rate - 1) / from_rate);
    // Trailing silence flushes the last samples out of the filter.
    clip.resize(clip.size() + speex_resampler_get_input_latency(resampler.get()));
    auto input_size = static_cast<spx_uint32_t>(clip.size());
    auto output_size = static_cast<spx_uint32_t>(result.size());
    speex_resampler_process_int(resampler.get(), 0, clip.data(), &input_size, result.data(),
                                &output_size);
    return result;
}

Clip resample_loop(Clip loop, int from_rate, int to_rate) {
    if (from_rate == to_rate || loop.empty()) return loop;
    // The loop is extended by one second at each end, which is a whole number of samples at both
    // rates.
    const auto margin = static_cast<std::size_t>(from_rate);
    const std::size_t first = loop.size() - margin % loop.size();
    Clip extended(loop.size() + 2 * margin);
    for (std::size_t index = 0; index < extended.size(); ++index)
        extended[index] = loop[(first + index) % loop.size()];
    loop = Clip();

    const Clip result = resample(std::move(extended), from_rate, to_rate);
    return {result.begin() + to_rate, result.end() - to_rate};
}

Upsampler::Upsampler()
    : resampler_(new_resampler(kMusicSamplesPerSecond, kFramesPerSecond, kUpsamplerQuality)) {}

void Upsampler::push(float sample) {
    spx_uint32_t input_size = 1;
    auto output_size = static_cast<spx_uint32_t>(output_.size());
    speex_resampler_process_float(resampler_.get(), 0, &sample, &input_size, output_.data(),
                                  &output_size);
    next_ = 0;
}

void Upsampler::reset() {
    speex_resampler_reset_mem(resampler_.get());
    next_ = output_.size();
}

std::size_t Upsampler::delay_frames() const {
    return speex_resampler_get_output_latency(resampler_.get());
}

}  // namespace gg::audio
