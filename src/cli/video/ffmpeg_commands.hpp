#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "cli/video/video_format.hpp"

// The command lines for ffmpeg. Each reads what ClipPlayer produces from standard input.
namespace gg::cli {

struct VideoEncoding {
    VideoFormat format;
    std::int32_t scale = 1;
    std::int32_t fps = 1;
};

// Reads sound, and stores it without loss.
std::vector<std::string> store_sound_command(const std::filesystem::path& output);
// Reads pictures, and stores the palette that suits them best.
std::vector<std::string> store_palette_command(const VideoEncoding& encoding,
                                               const std::filesystem::path& output);
// Reads pictures, and writes the video. `stored` is the palette for a GIF, and otherwise the sound.
std::vector<std::string> encode_video_command(const VideoEncoding& encoding,
                                              const std::filesystem::path& stored,
                                              const std::filesystem::path& output);

}  // namespace gg::cli
