#pragma once

#include <string>

#include "audio/engine/pcm.hpp"

namespace gg::audio {

// The bytes of a WAV file of 8 or 16 bits, with a clip for each channel.
inline std::string wav_of(const std::vector<Clip>& channels, int rate, std::size_t bits = 16) {
    std::string bytes;
    const auto put = [&bytes](std::size_t number, std::size_t width) {
        for (std::size_t byte = 0; byte < width; ++byte) {
            bytes.push_back(static_cast<char>(number >> (8 * byte)));
        }
    };
    constexpr std::size_t kHeaderBytes = 36;
    constexpr std::size_t kFormatBytes = 16;
    constexpr std::size_t kPlainSamples = 1;
    const std::size_t frames = channels.front().size();
    const std::size_t frame_bytes = channels.size() * bits / 8;

    bytes += "RIFF";
    put(kHeaderBytes + frames * frame_bytes, 4);
    bytes += "WAVEfmt ";
    put(kFormatBytes, 4);
    put(kPlainSamples, 2);
    put(channels.size(), 2);
    put(rate, 4);
    put(rate * frame_bytes, 4);
    put(frame_bytes, 2);
    put(bits, 2);
    bytes += "data";
    put(frames * frame_bytes, 4);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        for (const Clip& channel : channels) {
            // Eight-bit samples are unsigned.
            put(bits == 8 ? channel[frame] / 256 + 128 : channel[frame], bits / 8);
        }
    }
    return bytes;
}

}  // namespace gg::audio
