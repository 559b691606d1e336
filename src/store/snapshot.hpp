#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "sim/game.hpp"
#include "store/shelf.hpp"

namespace gg::store {

// A bot, but for whatever it can work out again.
struct SavedBot {
    bot::Skill skill = bot::Skill::Expert;
    bot::Mind mind{};

    GG_FIELDS(skill, mind)
};

// All that changes while a game is played, between two ticks.
struct Snapshot {
    Game game{};
    std::array<std::optional<SavedBot>, kMostPlayers> bots{};  // by seat
    Input input{};                                             // as a script has set it
    Shelf shelf{};

    GG_FIELDS(game, bots, input, shelf)
};

std::string json_of(const Snapshot& snapshot, const Rules& rules);
std::string json_of(const std::vector<Input>& inputs, const Rules& rules);

// What these return is safe to play, whatever they were given.
Snapshot read_snapshot(std::string_view json, const Stage& stage, const Where& where);
std::vector<Input> read_inputs(std::string_view json, const Stage& stage, const Where& where);

}  // namespace gg::store
