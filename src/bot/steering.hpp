#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// Chooses the bot's movement for the next few ticks.
namespace gg::bot {

struct MoveChoice {
    Vec2 direction{};  // a unit vector, or zero to stand still
    bool dodges = false;
};

// A dodge roll slides along walls, so it can reach a pit that is not directly ahead.
bool would_roll_into_pit(const LevelContext& context, Vec2 place, Vec2 direction);

// Returns true if the bot should pause its goal to fight the target.
bool should_stop_to_fight(BotState& state, const Perception& perception, const Opponent* target);

// Returns a direction that circles the target at the distance that suits the bot's weapon.
Vec2 combat_direction(BotState& state, const Perception& perception, const Opponent& target);

// Returns the move that best balances following `desired` against avoiding damage.
MoveChoice choose_move(BotState& state, const Perception& perception, Vec2 desired);

}  // namespace gg::bot
