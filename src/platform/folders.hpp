#pragma once

#include <filesystem>

namespace gg {

// Returns the folder that holds the running program, or an empty path if the system does not say.
std::filesystem::path program_folder();

// Returns the system's usual folder for this user's game data, and creates it. Returns an empty
// path if the user has no home.
std::filesystem::path default_user_folder();

// Returns the path of a file that discards whatever is written to it.
std::filesystem::path null_device();

}  // namespace gg
