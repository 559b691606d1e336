#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/mode.hpp"
#include "sim/stage.hpp"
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

    GG_FIELDS(seed, mode, night, scene)
};

struct Setup {
    std::uint64_t seed = 1;
    std::int32_t players = 1;
    Mode mode = Mode::Level;
    Remainders remainders{};
};

Game new_game(Stage& stage, const Setup& setup);

// Those it was set up with, and all that has been taken since.
Remainders remainders_of(const Game& game);
bool changes_remainders(const Events& events);

// The one function that changes a game. It appends what happened to `events`.
void tick(Game& game, Stage& stage, const Input& input, Events& events);

// Of every field of the game.
std::uint64_t hash_of(const Game& game);

}  // namespace gg
