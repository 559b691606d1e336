#pragma once

#include "bot/bot_state.hpp"
#include "bot/path_search.hpp"
#include "bot/perception.hpp"

// Plans and follows the bot's route to its goal.
namespace gg::bot {

// Returns the navigation node at the place, or else at the nearest point where a player can stand.
std::optional<int> nearest_node(const LevelContext& context, Vec2 place);

// Returns true if a path of any length leads to within reach of `place`.
bool has_path_to(const Perception& perception, Vec2 place);

// Returns the area in which a spike, vent or blade does damage, or nothing for other hazards and
// for one that is switched off.
std::optional<Box> damage_area(const Hazard& hazard, const Rules& rules);

// Returns the direction to move in to reach the goal, or zero once the bot has arrived.
Vec2 direction_to_goal(BotState& state, const Perception& perception, PathSearch& search);

}  // namespace gg::bot
