#pragma once

#include <optional>

#include "sim/commands/player_command.hpp"
#include "sim/game.hpp"

// Drop-in and drop-out play. A seat is an element of Scene::players. Seats are never removed, so a
// PlayerIndex refers to the same seat for the whole run.
//
// A player who drops out becomes absent. The seat keeps its health, bag and guns from level to
// level, and its wallet still counts for the party. In the arena a bot plays the seat instead, so
// that there is always an opponent.
namespace gg {

// Returns true if a human is playing the seat, and false if not or if the seat does not exist.
bool is_human_playing(const Game& game, PlayerIndex seat);

// Returns true if the seat is one of the arena's rivals, or a bot has taken it over.
bool is_bot_playing(const Game& game, PlayerIndex seat);

// Returns how many humans are playing, alive or fallen.
std::int32_t humans_playing(const Game& game);

// Returns false for the last human, for a seat that no human is playing, and once the run is over.
bool can_drop_out(const Game& game, PlayerIndex player);

// Returns the seat that DropIn{wanted} would take: `wanted` if it was vacated, or else the first
// vacated seat, or else seat human_seat_count(game), which is the first arena rival's or a new one.
// Vacated seats come first so that nobody gains a life by leaving and rejoining. Returns nothing if
// four humans are playing or the run is over.
std::optional<PlayerIndex> seat_for_drop_in(const Game& game,
                                            std::optional<PlayerIndex> wanted = std::nullopt);

// These implement the DropOut and DropIn commands.
void drop_out(Game& game, const LevelContext& context, PlayerIndex seat, Events& events);
void drop_in(Game& game, const LevelContext& context, const DropIn& request, Events& events);

}  // namespace gg
