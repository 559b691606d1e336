#pragma once

#include <filesystem>
#include <string_view>

namespace gg::kit {

// The folder that a kit is written into. The designer may have edited its files, and Tiled stores
// custom types in the project file, so a file is backed up before it is changed.
class KitFolder {
public:
    explicit KitFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // Writes a file, creating its parent folders. `name` is relative to the kit's folder.
    void write(const std::filesystem::path& name, std::string_view bytes);

    const std::filesystem::path& path() const { return folder_; }
    // Returns this run's backup folder, or an empty path if no file has been replaced.
    const std::filesystem::path& backup() const { return backup_; }

private:
    std::filesystem::path folder_;
    std::filesystem::path backup_;
};

}  // namespace gg::kit
