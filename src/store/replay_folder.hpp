#pragma once

#include <filesystem>
#include <vector>

#include "sim/mode.hpp"

// The recordings of the last few games, in the profile's folder.
namespace gg::store {

inline constexpr std::size_t kMostKeptReplays = 20;

// The latest first. Each is named for its date, time and mode: "2030-10-31 23.59.00 night.replay".
std::vector<std::filesystem::path> kept_replays(const std::filesystem::path& profile_folder);

// Makes room for one more, and returns its name. A file that the player has renamed is hers, and
// is neither counted nor removed.
std::filesystem::path next_replay(const std::filesystem::path& profile_folder, Mode mode);

}  // namespace gg::store
