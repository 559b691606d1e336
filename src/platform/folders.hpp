#pragma once

#include <filesystem>

namespace gg {

// Returns the folder that holds the running program, or an empty path if the system does not say.
std::filesystem::path program_folder();

// Returns the nearest folder above the program that holds the assets, as a checkout or an installed
// game does. For a build outside the checkout, it returns the checkout.
std::filesystem::path find_game_folder();

// Returns the system's usual folder for this user's game data, and creates it. Returns an empty
// path if the user has no home.
std::filesystem::path default_user_folder();

// Returns the path of a file that discards whatever is written to it.
std::filesystem::path null_device();

}  // namespace gg
