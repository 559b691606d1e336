#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"
#include "bot/path_search.hpp"

// Plans and follows the bot's route to its goal.
namespace gg::bot {

// Returns true if a path of any length leads to within reach of `place`.
bool can_get_to(const Outlook& seen, Vec2 place);

// Returns the area in which a spike, vent or blade does damage, or nothing for other hazards.
std::optional<Box> harmful_ground(const Hazard& hazard, const Rules& rules);

// Returns the direction to move in to reach the goal, or zero once the bot has arrived.
Vec2 step_toward_errand(Mind& mind, const Outlook& seen, PathSearch& search);

}  // namespace gg::bot
