#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/mode.hpp"
#include "sim/stage.hpp"
#include "sim/state/run.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// What is left of each stack with a save_id that anyone has taken from, by that id.
using Remainders = std::map<std::string, std::int32_t>;

// A plain value with no pointer in it: copy it, and the copy plays on exactly as the original.
struct Game {
    std::uint64_t seed = 1;
    Mode mode = Mode::Level;
    std::int32_t night = 1;  // a game of one level is its first and only night
    Scene scene{};
    std::int32_t tick = 0;  // of the whole run; the scene's starts again in each level
    Run run{};

    GG_FIELDS(seed, mode, night, scene, tick, run)
};

struct Setup {
    std::uint64_t seed = 1;
    std::int32_t players = 1;
    Mode mode = Mode::Level;
    Remainders remainders{};
    std::string difficulty{};  // empty for normal
    Savings savings{};
    std::int32_t rivals = 0;   // bots that join the players in the arena
    std::int32_t stop = 0;     // where a night shift begins
    bool names_level = false;  // it is played on a level that the user chose
};

Game new_game(Stage& stage, const Setup& setup);

// Those it was set up with, and all that has been taken since.
Remainders remainders_of(const Game& game);
bool changes_remainders(const Events& events);

// How many seats people have taken, counting those who have dropped out. They are the first seats,
// and the arena's rivals have the rest.
inline std::int32_t people_in(const Game& game) {
    return static_cast<std::int32_t>(game.scene.players.size()) - game.run.rivals;
}

// Of the whole run. The scene's is that of one level.
inline Outcome outcome_of(const Game& game) {
    return game.run.outcome;
}
// Only a night shift changes them.
inline const Savings& savings_of(const Game& game) {
    return game.scene.savings;
}

// The one function that changes a game. It appends what happened to `events`.
void tick(Game& game, Stage& stage, const Input& input, Events& events);

// Of every field of the game.
std::uint64_t hash_of(const Game& game);

}  // namespace gg
