#include "cli/video/video_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace gg::cli {
namespace {

constexpr std::string_view kMatroskaSignature = "\x1a\x45\xdf\xa3";

// The encoders are set to be fast, because a replay may last for hours.
constexpr std::array kVideoFormats{
    // Browsers and phones need H.264 and AAC, and the index at the start of the file.
    VideoFormat{
        .extension = ".mp4",
        .kind = {.noun = "an MP4 video", .signature = "ftyp", .offset = 4},
        .ffmpeg_options = "-f mp4 -c:v h264 -preset veryfast -c:a aac -movflags +faststart"},
    VideoFormat{.extension = ".webm",
                .kind = {"a WebM video", kMatroskaSignature},
                .ffmpeg_options = "-f webm -crf 44 -b:v 0 -deadline realtime -cpu-used 8"},
    VideoFormat{.extension = ".mkv",
                .kind = {"a Matroska video", kMatroskaSignature},
                .ffmpeg_options = "-f matroska -preset veryfast"},
    // A GIF counts in hundredths of a second, and browsers slow down a frame that lasts only one.
    VideoFormat{.extension = ".gif",
                .kind = {"a GIF image", "GIF8"},
                .ffmpeg_options = "-f gif",
                .is_gif = true,
                .default_scale = 1,
                .default_fps = 20,
                .max_fps = 30}};

}  // namespace

const VideoFormat& video_format_of(const std::filesystem::path& file) {
    const std::string extension = trim_lower(file.extension().string());
    std::vector<std::string_view> known;
    for (const VideoFormat& format : kVideoFormats) {
        if (format.extension == extension) return format;
        known.push_back(format.extension);
    }
    throw InputError({file.string()}, fmt::format("the name of a video must end in one of {}",
                                                  fmt::join(known, ", ")));
}

}  // namespace gg::cli
