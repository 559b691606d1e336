#pragma once

#include "sim/game.hpp"

namespace gg {

// Completes Scene::departure. It puts the scene of the map `from` aside, and takes the players to
// `to`, which is as they left it if they have been there.
void enter_linked_map(Game& game, const Level& from, LevelContext& to);

// Returns the index in Game::visited_maps of the map that the players are in, if they have left
// one.
std::optional<std::size_t> current_map_index(const Game& game);

}  // namespace gg
