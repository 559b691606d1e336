#include "platform/folders.hpp"

#include <SDL.h>

#include <cstdlib>
#include <memory>

namespace gg {
namespace {

std::filesystem::path take_sdl_path(char* path) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(path, SDL_free);
    return path ? path : "";
}

}  // namespace

std::filesystem::path program_folder() {
    return take_sdl_path(SDL_GetBasePath());
}

std::filesystem::path find_game_folder() {
    for (std::filesystem::path folder = program_folder(); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const std::filesystem::path& home : {folder / "share" / "gravegoods", folder}) {
            std::error_code ignored;
            if (std::filesystem::exists(home / "assets" / "data" / "tuning.xml", ignored))
                return home;
        }
    }
    return GG_SOURCE_DIR;
}

std::filesystem::path default_user_folder() {
    // SDL would treat an empty value as the root of the disk.
    for (const char* const name : {"XDG_DATA_HOME", "HOME"}) {
        if (const char* const value = SDL_getenv(name); value && *value == '\0') unsetenv(name);
    }
    return take_sdl_path(SDL_GetPrefPath("", "gravegoods"));
}

std::filesystem::path null_device() {
    return "/dev/null";
}

}  // namespace gg
