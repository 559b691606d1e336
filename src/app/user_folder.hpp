#pragma once

#include <ctime>
#include <filesystem>

#include "app/options.hpp"
#include "content/asset_paths.hpp"
#include "gfx/sdl.hpp"
#include "settings/settings.hpp"
#include "ui/menu_data.hpp"

// The player's own folder: her profile and settings, and her levels/, mods/, replays/ and
// screenshots/. The windowed game writes nowhere else.
namespace gg::app {

// That of --profile, or else the desktop's usual place. Empty for a user with no home.
std::filesystem::path find_user_folder(const Options& options);

std::filesystem::path settings_path(const std::filesystem::path& user_folder);

// Lists the levels, mods and replays.
void stock_shelf(ui::MenuData& shelf, const std::filesystem::path& user_folder,
                 const AssetPaths& assets, const settings::Settings& settings,
                 const Strings& strings);

// Returns its path, which is named for the date and time. Throws InputError if it cannot.
std::filesystem::path save_screenshot(SDL_Surface& picture,
                                      const std::filesystem::path& user_folder);

// The date in UTC, as in 20301031.
std::uint64_t daily_seed(std::time_t now);

}  // namespace gg::app
