#include <SDL.h>

#include "app/commands.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

// The nearest folder above the program that holds the assets; for a build outside the checkout,
// the checkout.
fs::path find_home() {
    const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
    std::error_code ignored;
    for (fs::path folder = base ? base.get() : ""; folder.has_relative_path();
         folder = folder.parent_path()) {
        if (fs::exists(folder / "assets" / "data" / "tuning.xml", ignored)) return folder;
    }
    return GG_SOURCE_DIR;
}

}  // namespace

Library open_library(const Options& options) {
    Library library{.home = find_home()};
    for (const std::string& mod : options.mods) add_mod(library, mod);
    return library;
}

}  // namespace gg::app
