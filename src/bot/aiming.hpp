#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

namespace gg::bot {

// Moves the pointer toward a place. Returns whether it is there by the next tick.
bool point_at(Mind& mind, const Outlook& seen, Vec2 place);

// The same with an unsteady hand, which is the worse for following something quick.
bool take_aim(Mind& mind, const Outlook& seen, Vec2 place, Vec2 motion = {});

// Where she thinks that a shot of this speed will meet the target.
Vec2 meeting_place(const Outlook& seen, const Foe& target, float speed);

// A place on a wall off which a shot that flies `range` comes to the target, if she can see one.
std::optional<Vec2> bank_shot(const Outlook& seen, const Foe& target, float range);

}  // namespace gg::bot
