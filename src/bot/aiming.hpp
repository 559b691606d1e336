#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

namespace gg::bot {

// Moves the pointer toward `place`. Returns true if it will be there by the next tick.
bool point_at(Mind& mind, const Outlook& seen, Vec2 place);

// Like point_at, but adds a random error, which grows with the target's sideways speed.
bool take_aim(Mind& mind, const Outlook& seen, Vec2 place, Vec2 motion = {});

// Returns where the bot expects a shot of this speed to meet the target.
Vec2 meeting_place(const Outlook& seen, const Foe& target, float speed);

// Returns a point on a wall from which a shot would bounce into the target within `range`, if the
// bot finds one.
std::optional<Vec2> bank_shot(const Outlook& seen, const Foe& target, float range);

}  // namespace gg::bot
