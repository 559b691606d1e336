#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "platform/output_file.hpp"

namespace gg::cli {

// A type of file that `replay --video` writes.
struct VideoFormat {
    std::string_view extension;
    OutputKind kind;
    std::string_view ffmpeg_options;  // for the output, separated by spaces
    bool is_gif = false;              // a GIF has a palette and no sound
    std::int32_t default_scale = 2;
    std::int32_t default_fps = 60;
    std::int32_t max_fps = 60;
};

// Returns the format that the file's extension names. Throws InputError if there is none.
const VideoFormat& video_format_of(const std::filesystem::path& file);

}  // namespace gg::cli
