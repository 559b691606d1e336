#include "audio/engine/decode.hpp"

#include <SDL.h>
#include <fmt/format.h>

#define OV_EXCLUDE_STATIC_CALLBACKS  // avoids warnings about unused variables
#include <vorbis/vorbisfile.h>

#include <memory>
#include <numeric>

#include "audio/engine/resample.hpp"

namespace gg::audio {
namespace {

// These limits allow any real recording, but stop a corrupt header from exhausting memory.
constexpr long kMinSampleRate = 1'000;
constexpr long kMaxSampleRate = 768'000;
constexpr std::int64_t kMaxClipMinutes = 30;
constexpr std::int64_t kMaxFrames = kMaxClipMinutes * 60 * 96'000;

// Mono samples at the file's own sample rate.
struct DecodedAudio {
    Clip clip{};
    int rate = 0;
};

[[noreturn]] void throw_decode_error(const AudioFile& file, std::string_view cause) {
    throw InputError(file.named_at, fmt::format("cannot decode {}: {}", file.path.string(), cause));
}

void check_size(const AudioFile& file, long rate, std::int64_t frames) {
    if (rate < kMinSampleRate || rate > kMaxSampleRate) {
        throw_decode_error(file, fmt::format("its rate is {} Hz; expected {} to {}", rate,
                                             kMinSampleRate, kMaxSampleRate));
    }
    if (frames > kMaxClipMinutes * 60 * rate) {
        throw_decode_error(file, fmt::format("it lasts more than {} minutes", kMaxClipMinutes));
    }
    if (frames > kMaxFrames)
        throw_decode_error(
            file, fmt::format("it has more than the limit of {} samples a channel", kMaxFrames));
}

void append_in_mono(Clip& clip, std::span<const std::int16_t> samples, int channels) {
    for (std::size_t first = 0; first + channels <= samples.size(); first += channels) {
        const auto frame = samples.subspan(first, channels);
        const int sum = std::accumulate(frame.begin(), frame.end(), 0);
        clip.push_back(static_cast<std::int16_t>(sum / channels));
    }
}

// The bytes must outlive the stream.
SDL_RWops* open_stream(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

// These let vorbisfile read from an SDL stream.
constexpr ov_callbacks kStreamCallbacks{
    .read_func =
        [](void* into, std::size_t size, std::size_t count, void* stream) {
            return SDL_RWread(static_cast<SDL_RWops*>(stream), into, size, count);
        },
    .seek_func =
        [](void* stream, ogg_int64_t offset, int origin) {
            return SDL_RWseek(static_cast<SDL_RWops*>(stream), offset, origin) < 0 ? -1 : 0;
        },
    .close_func = nullptr,
    .tell_func =
        [](void* stream) {
            return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(stream)));
        }};

// An Ogg Vorbis file whose headers have been read. Its bytes must outlive it.
class OggReader {
public:
    OggReader(const AudioFile& file, std::string_view bytes)
        : file_(&file), stream_(open_stream(bytes), SDL_RWclose) {
        if (ov_open_callbacks(stream_.get(), &ogg_, nullptr, 0, kStreamCallbacks) != 0) {
            throw_decode_error(file, "it is damaged, or its Ogg holds something other than Vorbis");
        }
    }
    OggReader(const OggReader&) = delete;
    OggReader& operator=(const OggReader&) = delete;
    ~OggReader() { ov_clear(&ogg_); }

    DecodedAudio read();
    double seconds() { return static_cast<double>(frames()) / static_cast<double>(rate()); }

private:
    long rate() { return ov_info(&ogg_, 0)->rate; }
    std::int64_t frames() { return std::max<std::int64_t>(ov_pcm_total(&ogg_, kAllStreams), 0); }

    static constexpr int kAllStreams = -1;

    const AudioFile* file_;
    std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream_;
    OggVorbis_File ogg_{};
};

DecodedAudio OggReader::read() {
    constexpr int kBigEndian = SDL_BYTEORDER == SDL_BIG_ENDIAN ? 1 : 0;
    constexpr int kSigned = 1;
    check_size(*file_, rate(), frames());
    DecodedAudio decoded{.rate = static_cast<int>(rate())};
    decoded.clip.reserve(frames());

    std::array<std::int16_t, 4096> block{};
    while (true) {
        int stream = 0;
        const long bytes = ov_read(&ogg_, reinterpret_cast<char*>(block.data()), sizeof(block),
                                   kBigEndian, sizeof(std::int16_t), kSigned, &stream);
        if (bytes == 0) return decoded;
        if (bytes == OV_HOLE) continue;  // a gap in the data; decoding can continue
        if (bytes < 0) throw_decode_error(*file_, "it is damaged");
        append_in_mono(decoded.clip, std::span(block).first(bytes / sizeof(std::int16_t)),
                       ov_info(&ogg_, stream)->channels);
    }
}

// A WAV file's samples, as they are stored.
struct Wav {
    SDL_AudioSpec spec{};
    std::unique_ptr<std::uint8_t, decltype(&SDL_free)> bytes{nullptr, SDL_free};
    std::uint32_t size = 0;

    std::int64_t frames() const {
        return size / (SDL_AUDIO_BITSIZE(spec.format) / 8 * spec.channels);
    }
};

Wav load_wav(const AudioFile& file, std::string_view bytes) {
    Wav wav;
    std::uint8_t* samples = nullptr;
    if (!SDL_LoadWAV_RW(open_stream(bytes), SDL_TRUE, &wav.spec, &samples, &wav.size)) {
        throw_decode_error(file, SDL_GetError());
    }
    wav.bytes.reset(samples);
    check_size(file, wav.spec.freq, wav.frames());
    return wav;
}

DecodedAudio read_wav(const AudioFile& file, std::string_view bytes) {
    const Wav wav = load_wav(file, bytes);
    if (wav.size == 0) return {.rate = wav.spec.freq};

    // SDL only converts the sample format here, so it is given one channel and equal rates.
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, wav.spec.format, 1, kFramesPerSecond, AUDIO_S16SYS, 1,
                          kFramesPerSecond) < 0) {
        throw_decode_error(file, SDL_GetError());
    }
    const std::size_t buffer_bytes = std::size_t{wav.size} * conversion.len_mult;
    std::vector<std::int16_t> samples(buffer_bytes / sizeof(std::int16_t) + 1);
    conversion.buf = reinterpret_cast<std::uint8_t*>(samples.data());
    conversion.len = static_cast<int>(wav.size);
    std::copy_n(wav.bytes.get(), wav.size, conversion.buf);
    if (SDL_ConvertAudio(&conversion) < 0) throw_decode_error(file, SDL_GetError());
    samples.resize(conversion.len_cvt / sizeof(std::int16_t));

    DecodedAudio decoded{.rate = wav.spec.freq};
    decoded.clip.reserve(samples.size() / wav.spec.channels);
    append_in_mono(decoded.clip, samples, wav.spec.channels);
    return decoded;
}

// Checks the file's signature, not its extension.
bool is_ogg(std::string_view bytes) {
    return bytes.starts_with("OggS");
}

DecodedAudio decode_file(const AudioFile& file) {
    const std::string bytes = file.files->read_bytes(file.path, file.named_at);
    DecodedAudio decoded = is_ogg(bytes) ? OggReader(file, bytes).read() : read_wav(file, bytes);
    if (decoded.clip.empty()) decoded.clip = {0};
    return decoded;
}

}  // namespace

double length_seconds(const AudioFile& file) {
    const std::string bytes = file.files->read_bytes(file.path, file.named_at);
    if (is_ogg(bytes)) return OggReader(file, bytes).seconds();
    const Wav wav = load_wav(file, bytes);
    return static_cast<double>(wav.frames()) / wav.spec.freq;
}

void require_decodable(const AudioFile& file) {
    decode_file(file);
}

Clip decode_effect(const AudioFile& file) {
    auto [clip, rate] = decode_file(file);
    return resample(std::move(clip), rate, kFramesPerSecond);
}

Clip decode_music(const AudioFile& file) {
    auto [clip, rate] = decode_file(file);
    return resample_loop(std::move(clip), rate, kMusicSamplesPerSecond);
}

}  // namespace gg::audio
