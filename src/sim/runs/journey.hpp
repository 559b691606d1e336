#pragma once

#include "content/library.hpp"
#include "sim/game.hpp"

// How a game goes from level to level. A tick cannot load files, so whoever owns the game asks for
// the destination, loads it, and calls move_on.
namespace gg {

struct Destination {
    std::string level{};     // as find_level takes it; empty for the same one again
    std::uint64_t seed = 1;  // for its plots
};

Destination first_destination(const Rules& rules, const Setup& setup);

// Throws if a level of the mode is missing, so that no run gets halfway before it finds out.
void require_levels(const Library& library, const Rules& rules, Mode mode);

// None until a level has been over for a moment, and none if the run ended with it.
std::optional<Destination> next_destination(const Game& game, const Rules& rules);

// The level that the present rules have at the run's next stop. It stands in for the destination's
// own if that is gone, as when the run was begun under a mod that is now off.
std::string stand_in_level(const Game& game, const Rules& rules);

// `stage` has the destination's level, and the same rules as the last.
void move_on(Game& game, Stage& stage);

// For new_game and tick: lays out the level of the run's stop, and enters its result in the run.
void open_level(Game& game, Stage& stage, std::int32_t seats, std::int32_t in_level);
void close_level(Game& game, const Rules& rules, Events& events);

// What the mode starts a player with, beyond the first gun.
void give_starting_kit(Game& game, const Rules& rules, Player& player);

// After players have dropped in or out: brings the quota and the enemies' health to what they are
// for those now in the level. Each enemy keeps the share of its health that it had.
void rescale_for_party(Game& game, const Stage& stage, std::int32_t players_before);

// The id that `asked` stands for. Throws InputError if the rules have none.
std::string difficulty_name(const Rules& rules, const std::string& asked);

std::vector<RunStop> run_stops_of(const std::vector<Stop>& stops);

// The stop that a night shift is at. In another mode it is a plain one.
const RunStop& stop_of(const Game& game);

// Each level's seed follows from the run's alone, so a daily seed is the same for everyone.
std::uint64_t seed_of_stop(std::uint64_t seed, std::int32_t stop);

// The run's ledger, with the level being played.
Ledger totals_of(const Game& game);

// In Endless: a point for each kill, coin and second.
std::int64_t score_of(const Game& game);

}  // namespace gg
