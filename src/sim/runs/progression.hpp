#pragma once

#include "content/asset_paths.hpp"
#include "sim/game.hpp"

// Moves a game from level to level. A tick cannot load files, so the game's owner calls
// next_destination, loads that level, and then calls advance_level.
namespace gg {

struct Destination {
    std::string level{};     // a name for find_level; empty repeats the current level
    std::uint64_t seed = 1;  // the seed for the level's plots
    bool is_linked = false;  // `level` is the map_key of one of the current level's linked maps
};

Destination first_destination(const Rules& rules, const Setup& setup);

// Throws InputError if one of the mode's levels is missing, so that a run cannot fail halfway.
void validate_mode_levels(const AssetPaths& assets, const Rules& rules, Mode mode);

// Returns nothing until the level has been over for a short delay, or if the run has ended.
std::optional<Destination> next_destination(const Game& game, const Rules& rules);

// Returns the level that the current rules give for the run's next stop. It replaces the
// destination's level if that is missing, as when the run began with a mod that is now off.
std::string fallback_level(const Game& game, const Rules& rules);

// Starts the next level. `context` must have the destination's level and the same rules as before.
void advance_level(Game& game, LevelContext& context);

// For new_game and tick. begin_level sets up the level of the run's stop, and finish_level records
// its result in the run.
void begin_level(Game& game, LevelContext& context, std::span<const Character> party,
                 std::int32_t present_players);
void finish_level(Game& game, const Rules& rules, Events& events);

LevelModifiers level_modifiers_for(const Game& game, const LevelContext& context,
                                   std::int32_t players);

// Rescales the quota and the enemies' health after players drop in or out. Each enemy keeps the
// same fraction of its health.
void rescale_for_party(Game& game, const LevelContext& context, std::int32_t players_before);

Difficulty difficulty_of(const Game& game, const Rules& rules);

// Returns the id of the requested difficulty. Throws InputError if the rules do not define it.
std::string difficulty_name(const Rules& rules, const std::string& requested);

// Returns the stop that a night shift is at, or a default stop in other modes.
const RunStop& current_stop(const Game& game);

// Returns true for a level that is robbed, as a market or a boss's room is not.
inline bool is_night(const Game& game) {
    return current_stop(game).jobs || game.scene.modifiers.quota > 0;
}

// Each level's seed depends only on the run's seed and the stop, so a daily seed gives everyone the
// same levels.
std::uint64_t seed_of_stop(std::uint64_t seed, std::int32_t stop);

// Returns the run's totals, including the level being played.
RunTotals totals_of(const Game& game);

}  // namespace gg
