#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "sim/modes/mode.hpp"

// The recordings of the last few games, in the profile's folder.
namespace gg::persistence {

inline constexpr std::size_t kMaxKeptReplays = 20;
// Replays recorded under --watch have their own limit, so that reloading does not evict real games.
inline constexpr std::size_t kMaxWatchReplays = 5;

// Lists the replays, newest first. Each is named for its date, time and mode: "2030-10-31 23.59.00
// night.replay".
std::vector<std::filesystem::path> list_replays(const std::filesystem::path& profile_folder);

// Deletes the oldest replays to make room for one more, and returns its path. An empty `mode` means
// a game under --watch. Files that the player has renamed are neither counted nor deleted.
std::filesystem::path next_replay_path(const std::filesystem::path& profile_folder,
                                       std::optional<Mode> mode);

}  // namespace gg::persistence
