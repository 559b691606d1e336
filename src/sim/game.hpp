#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "content/bounds.hpp"
#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/level_context.hpp"
#include "sim/modes/mode.hpp"
#include "sim/state/run.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Maps a save_id to the count left in its stack, for each stack that a player has taken from.
using PickupCounts = std::map<std::string, std::int32_t>;

// The whole state of a game. It is a plain value with no pointers, so a copy plays on exactly as
// the original does.
struct Game {
    std::uint64_t seed = 1;
    Mode mode = Mode::Level;
    std::int32_t night = 1;  // always 1 in a single-level game
    Scene scene{};
    std::int32_t tick = 0;  // counts through the whole run; Scene::tick restarts in each level
    Run run{};
    // The maps that exits have linked, in the order of the first visits. It is empty until then.
    std::vector<VisitedMap> visited_maps{};

    GG_FIELDS(seed, mode, night, scene, tick, run, visited_maps)

    void clamp_to(const Bounds& /*bounds*/) { clamp_durations(tick); }
};

struct Setup {
    std::uint64_t seed = 1;
    std::int32_t players = 1;
    Mode mode = Mode::Level;
    PickupCounts persistent_pickups{};
    std::string difficulty{};  // empty for normal
    Savings savings{};
    std::int32_t rivals = 0;                // bots that join the players in the arena
    std::int32_t stop = 0;                  // the stop at which a night shift begins
    bool explicit_level = false;            // true if the user chose the level
    std::string campaign{};                 // its id, in that mode
    std::vector<std::string> characters{};  // by seat; the default where one is missing or empty
    std::int32_t writ = 0;
};

Game new_game(LevelContext& context, const Setup& setup);

// Returns the counts from Setup, updated with everything taken since.
PickupCounts pickup_counts_of(const Game& game);
bool changes_pickup_counts(const Events& events);

// Returns how many seats humans have taken, including those who have dropped out. Their seats come
// first, and the arena's rivals have the rest.
inline std::int32_t human_seat_count(const Game& game) {
    return static_cast<std::int32_t>(game.scene.players.size()) - game.run.rivals;
}

// Returns the outcome of the whole run. Scene::outcome covers only one level.
inline Outcome outcome_of(const Game& game) {
    return game.run.outcome;
}
// Only a night shift changes the savings.
inline const Savings& savings_of(const Game& game) {
    return game.scene.savings;
}

// Advances the game by one tick, and appends what happened to `events`.
void tick(Game& game, LevelContext& context, const Input& input, Events& events);

// Returns a hash of every field of the game.
std::uint64_t hash_of(const Game& game);

}  // namespace gg
