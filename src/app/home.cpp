#include "app/commands.hpp"
#include "platform/folders.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

// The nearest folder above the program that holds the assets, itself or as an installed game does;
// for a build outside the checkout, the checkout.
fs::path find_home() {
    std::error_code ignored;
    for (fs::path folder = program_folder(); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const fs::path& home : {folder / "share" / "gravegoods", folder}) {
            if (fs::exists(home / "assets" / "data" / "tuning.xml", ignored)) return home;
        }
    }
    return GG_SOURCE_DIR;
}

}  // namespace

LoggingFileSystem& command_inputs() {
    static LoggingFileSystem inputs;
    return inputs;
}

void require_replaceable_png(const fs::path& path) {
    gfx::require_replaceable_png(path);
    if (command_inputs().has_read(path)) {
        throw InputError({path.string()},
                         "this image is one of the command's inputs, so it is left as it is; "
                         "choose another name");
    }
}

void save_png(SDL_Surface& surface, const fs::path& path) {
    require_replaceable_png(path);
    gfx::save_png(surface, path);
}

AssetPaths open_library(const Options& options) {
    AssetPaths assets{.home = find_home(), .files = &command_inputs()};
    for (const std::string& mod : options.mods) add_mod(assets, mod);
    return assets;
}

}  // namespace gg::app
