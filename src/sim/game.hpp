#pragma once

#include <cstdint>

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// A plain value with no pointer in it: copy it, and the copy plays on exactly as the original.
struct Game {
    std::uint64_t seed = 1;
    std::int32_t night = 1;
    Scene scene{};

    GG_FIELDS(seed, night, scene)
};

struct Setup {
    std::uint64_t seed = 1;
    std::int32_t players = 1;
};

Game new_game(Stage& stage, const Setup& setup);

// The one function that changes a game. It appends what happened to `events`.
void tick(Game& game, Stage& stage, const Input& input, Events& events);

// Of every field of the game.
std::uint64_t hash_of(const Game& game);

}  // namespace gg
