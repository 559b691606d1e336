#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Chooses the bot's movement for the next few ticks.
namespace gg::bot {

struct Step {
    Vec2 way{};  // a unit vector, or zero to stand still
    bool dodges = false;
};

// A dodge roll slides along walls, so it can reach a pit that is not directly ahead.
bool would_roll_into_pit(const Stage& stage, Vec2 place, Vec2 way);

// Returns true if the bot should pause its goal to fight the target.
bool stands_to_fight(Mind& mind, const Outlook& seen, const Foe* target);

// Returns a direction that circles the target at the distance that suits the bot's weapon.
Vec2 fighting_step(Mind& mind, const Outlook& seen, const Foe& target);

// Returns the move that best balances following `desired` against avoiding damage.
Step choose_step(Mind& mind, const Outlook& seen, Vec2 wish);

}  // namespace gg::bot
