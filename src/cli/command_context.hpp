#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/asset_paths.hpp"
#include "gfx/images.hpp"
#include "platform/logging_file_system.hpp"

namespace gg::cli {

// The options that every command accepts.
struct CommonOptions {
    std::optional<std::uint64_t> seed{};
    std::int32_t players = 1;
    std::vector<std::string> mods{};
    std::string profile{};  // a folder
};

// What every command is given, apart from its own options.
class CommandContext {
public:
    CommandContext(std::string program, CommonOptions options)
        : program_(std::move(program)), options_(std::move(options)) {}

    // Returns the name that the program was started by.
    const std::string& program() const { return program_; }
    const CommonOptions& options() const { return options_; }
    // Returns the game's own files and the mods of --mod. Throws InputError if a mod is missing.
    AssetPaths assets() const;

    // Throws InputError if `path` is a file other than a PNG, or an image that was read through
    // assets().
    void require_replaceable_png(const std::filesystem::path& path) const;
    // Calls require_replaceable_png first.
    void save_png(SDL_Surface& image, const std::filesystem::path& path) const;
    gfx::PngWriter png_writer() const {
        return [this](SDL_Surface& image, const std::filesystem::path& path) {
            save_png(image, path);
        };
    }

private:
    std::string program_;
    CommonOptions options_;
    LoggingFileSystem inputs_;
};

}  // namespace gg::cli
