#pragma once

#include <ctime>
#include <filesystem>

#include "content/asset_paths.hpp"
#include "content/rules/rules.hpp"
#include "gfx/sdl.hpp"
#include "settings/settings.hpp"
#include "ui/menu_data.hpp"

// The user folder holds the profile, the settings, and levels/, mods/, replays/ and screenshots/.
// The window writes nowhere else.
namespace gg::app {

// Returns the folder of --profile, or the system's usual one if that is empty. The result is empty
// if the user has no home.
std::filesystem::path find_user_folder(const std::filesystem::path& profile_option);

std::filesystem::path settings_path(const std::filesystem::path& user_folder);

// Fills in the campaigns, levels, mods and replays that the menus offer.
void list_user_files(ui::MenuData& data, const std::filesystem::path& user_folder,
                     const AssetPaths& assets, const settings::Settings& settings,
                     const Rules& rules);

// Saves a screenshot, named for the date and time, and returns its path. Throws InputError if it
// cannot.
std::filesystem::path save_screenshot(SDL_Surface& picture,
                                      const std::filesystem::path& user_folder);

// Returns the date in UTC as a number, such as 20301031.
std::uint64_t daily_seed(std::time_t now);

}  // namespace gg::app
