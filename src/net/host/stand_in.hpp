#pragma once

#include "bot/bot.hpp"

namespace gg::net {

// A bot that minds the seat of a player who has fallen silent. It fights and revives. It never
// buys, sells, opens or stakes anything, and never takes the party through an exit.
class StandIn {
public:
    void play(const Game& game, LevelContext& context, PlayerIndex seat, Input& input);

private:
    bot::Bot bot_{.habit = bot::Habit::NoStake};
};

}  // namespace gg::net
