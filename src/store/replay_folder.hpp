#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "sim/mode.hpp"

// The recordings of the last few games, in the profile's folder.
namespace gg::store {

inline constexpr std::size_t kMostKeptReplays = 20;
// Of games under --watch, which are counted apart so that reloading pushes out no real game.
inline constexpr std::size_t kMostWatchReplays = 5;

// The latest first. Each is named for its date, time and mode: "2030-10-31 23.59.00 night.replay".
std::vector<std::filesystem::path> kept_replays(const std::filesystem::path& profile_folder);

// Makes room for one more, and returns its name. With no mode it is of a game under --watch. A file
// that the player has renamed is neither counted nor removed.
std::filesystem::path next_replay(const std::filesystem::path& profile_folder,
                                  std::optional<Mode> mode);

}  // namespace gg::store
