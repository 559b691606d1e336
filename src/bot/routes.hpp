#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"
#include "bot/path_search.hpp"

// Getting from here to there.
namespace gg::bot {

// Whether she could walk to where `place` is in reach, by however long a way.
bool can_get_to(const Outlook& seen, Vec2 place);

// The ground on which a spike, a vent or a blade can hurt. None for any other hazard.
std::optional<Box> harmful_ground(const Hazard& hazard, const Rules& rules);

// The direction in which her errand takes her; nothing once she is there.
Vec2 step_toward_errand(Mind& mind, const Outlook& seen, PathSearch& search);

}  // namespace gg::bot
