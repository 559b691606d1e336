#pragma once

#include <optional>

#include "sim/game.hpp"

// Dropping out of a game and into it. A seat is a place in Scene::players, and is never removed,
// so a PlayerIndex names the same seat for the whole run.
//
// One who drops out is absent. The seat keeps its health, bag and guns from level to level, and
// its wallet still counts for the party. In the arena a bot plays the seat instead, so that there
// is always somebody to beat.
namespace gg {

// Whether a person plays the seat now. False for a seat that does not exist.
bool is_person_playing(const Game& game, PlayerIndex seat);

// Whether the seat is one of the arena's rivals, or was left to a bot.
bool is_bot_playing(const Game& game, PlayerIndex seat);

// How many people are playing now, alive or fallen.
std::int32_t people_playing(const Game& game);

// False for the last person, for a seat that no person plays, and once the run is over.
bool can_drop_out(const Game& game, PlayerIndex player);

// The seat that DropIn{wanted} would take. That is `wanted` if it was left, or else the first that
// was left, or else seat people_in(game): the arena's first rival's, or a new one. So nobody gets
// a fresh life by leaving and joining. None if four people are playing, or the run is over.
std::optional<PlayerIndex> seat_for_drop_in(const Game& game,
                                            std::optional<PlayerIndex> wanted = std::nullopt);

// For the commands DropOut and DropIn.
void drop_out(Game& game, const Stage& stage, PlayerIndex seat, Events& events);
void drop_in(Game& game, const Stage& stage, std::optional<PlayerIndex> wanted, Events& events);

}  // namespace gg
