#pragma once

#include <filesystem>
#include <string_view>

namespace gg::kit {

// The folder that a kit is written into. A designer may have edited its files, and Tiled stores the
// designer's own types in the project file, so whatever a write would change is first backed up.
class KitFolder {
public:
    explicit KitFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // `name` is relative to the folder. The folders that lead to it are made.
    void write(const std::filesystem::path& name, std::string_view bytes);

    const std::filesystem::path& path() const { return folder_; }
    // A new folder for each run. It is empty if no file has been changed.
    const std::filesystem::path& backup() const { return backup_; }

private:
    std::filesystem::path folder_;
    std::filesystem::path backup_;
};

}  // namespace gg::kit
