#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "content/asset_paths.hpp"
#include "persistence/sources.hpp"
#include "sim/game.hpp"

// Works out how a recorded game was started, which a replay does not say.
namespace gg::script {

// Returns the setup that a game at its first tick would have come from.
Setup setup_of(const Game& game);

// Returns true if that setup gives exactly this game.
bool is_new_game(const Game& game, LevelContext& context);

// A replay has only the name and a copy of its level's file. This looks for that name in the mods,
// `folders` and the game's own levels. Among several files it takes one that equals the copy, and
// otherwise returns nothing.
std::optional<std::filesystem::path> find_recorded_level(
    const persistence::LevelSource& level, const AssetPaths& assets,
    const std::vector<std::filesystem::path>& folders);

// Returns the shortest name by which a script in `folder` can start this level.
std::string name_for_level(const std::filesystem::path& level, const AssetPaths& assets,
                           const std::filesystem::path& folder);

}  // namespace gg::script
