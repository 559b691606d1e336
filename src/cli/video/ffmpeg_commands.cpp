#include "cli/video/ffmpeg_commands.hpp"

#include <fmt/format.h>

#include "audio/engine/pcm.hpp"
#include "core/text.hpp"
#include "render/palette.hpp"

namespace gg::cli {
namespace {

using FfmpegCommand = std::vector<std::string>;

void add_options(FfmpegCommand& command, std::string_view options) {
    for (const std::string_view word : split(options, ' ')) command.emplace_back(word);
}

// The prefix stops ffmpeg from reading a name as an option or a URL. Every file also has an
// explicit format, so that none is taken for a numbered sequence of images.
void add_file(FfmpegCommand& command, const std::filesystem::path& file) {
    command.push_back("file:" + file.string());
}

// Without -xerror, ffmpeg reports success if the disk fills up as it finishes the file.
FfmpegCommand ffmpeg_reading(std::string_view input_options) {
    FfmpegCommand command;
    add_options(command,
                fmt::format("ffmpeg -nostdin -v error -xerror {} -i pipe:0", input_options));
    return command;
}

FfmpegCommand ffmpeg_reading_pictures(std::int32_t fps) {
    return ffmpeg_reading(
        fmt::format("-f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {}",
                    render::kFrameWidth, render::kFrameHeight, fps));
}

std::string picture_options(const VideoEncoding& encoding) {
    const std::string enlarge = fmt::format("scale=iw*{0}:ih*{0}:flags=neighbor", encoding.scale);
    // Dithering would make the pixels shimmer as the camera moves.
    if (encoding.format.is_gif)
        return fmt::format("-filter_complex [0]{}[large];[large][1]paletteuse=dither=none",
                           enlarge);
    // The colours are converted first, which is cheaper and keeps each pixel's own chroma. Players
    // guess the colour space unless the file names it.
    return fmt::format(
        "-vf scale=out_color_matrix=bt709,format=yuv444p,{} -pix_fmt yuv420p -color_range tv "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1",
        enlarge);
}

}  // namespace

FfmpegCommand store_sound_command(const std::filesystem::path& output) {
    FfmpegCommand command =
        ffmpeg_reading(fmt::format("-f s16le -ar {} -ac 2", audio::kFramesPerSecond));
    add_options(command, "-f flac");
    add_file(command, output);
    return command;
}

FfmpegCommand store_palette_command(const VideoEncoding& encoding,
                                    const std::filesystem::path& output) {
    FfmpegCommand command = ffmpeg_reading_pictures(encoding.fps);
    add_options(command, "-vf palettegen -c:v rawvideo -f nut");
    add_file(command, output);
    return command;
}

FfmpegCommand encode_video_command(const VideoEncoding& encoding,
                                   const std::filesystem::path& stored,
                                   const std::filesystem::path& output) {
    FfmpegCommand command = ffmpeg_reading_pictures(encoding.fps);
    add_options(command, encoding.format.is_gif ? "-f nut -i" : "-f flac -i");
    add_file(command, stored);
    add_options(command, picture_options(encoding));
    add_options(command, encoding.format.ffmpeg_options);
    add_file(command, output);
    return command;
}

}  // namespace gg::cli
