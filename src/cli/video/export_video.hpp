#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/asset_paths.hpp"

namespace gg::cli {

// What is left out takes the format's default.
struct VideoOptions {
    std::vector<float> from{};  // in seconds, one for each clip
    std::vector<float> to{};
    std::optional<std::int32_t> scale{};
    std::optional<std::int32_t> fps{};
};

// Writes a replay as a video, through the ffmpeg on the PATH. If it throws, or a signal ends the
// program, no file has changed.
void export_video(const std::string& replay_file, const std::string& video_file,
                  const VideoOptions& options, const AssetPaths& assets);

}  // namespace gg::cli
