#include "app/commands.hpp"
#include "gfx/sdl.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

// The nearest folder above the program that holds the assets, itself or as an installed game does;
// for a build outside the checkout, the checkout.
fs::path find_home() {
    const gfx::Owned<char> base(SDL_GetBasePath());
    std::error_code ignored;
    for (fs::path folder = base ? base.get() : ""; folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const fs::path& home : {folder / "share" / "gravegoods", folder}) {
            if (fs::exists(home / "assets" / "data" / "tuning.xml", ignored)) return home;
        }
    }
    return GG_SOURCE_DIR;
}

}  // namespace

AssetPaths open_library(const Options& options) {
    AssetPaths assets{.home = find_home()};
    for (const std::string& mod : options.mods) add_mod(assets, mod);
    return assets;
}

}  // namespace gg::app
