#pragma once

#include "bot/adventure/adventure_state.hpp"
#include "bot/perception.hpp"

// Chooses among the exits to other maps, and keeps the log of those taken.
namespace gg::bot {

// Returns a rank for one of the scene's linked exits. The exit with the lowest is taken.
std::pair<std::int32_t, std::int32_t> rank_exit(const AdventureState& state,
                                                const Perception& perception, std::int32_t exit);

// Returns how often the bot has taken the exit since it last achieved anything.
std::int32_t idle_trips_through(const AdventureState& state, std::int32_t exit);

// Returns the state with which the bot begins in the map that it has just entered.
AdventureState arrive(const AdventureState& before, const Game& game);

// Returns the index in Game::visited_maps of the current map, or 0 before any map is left.
std::int32_t map_number(const Game& game);

}  // namespace gg::bot
