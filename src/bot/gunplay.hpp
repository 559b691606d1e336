#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// The bot's use of guns and thrown items. The functions that act return the buttons to press.
namespace gg::bot {

// Returns the bot's preferred distance from the target, given its weapons.
float fighting_distance(const Outlook& seen, const Foe& target);

// Returns true if either of the bot's guns could damage the target from here.
bool can_shoot(const Outlook& seen, const Foe& target);

// Equips the most suitable gun, aims and fires.
Buttons shoot_at(Mind& mind, const Outlook& seen, const Foe& target);

// Reloads a gun that is at most half full. It is called when there is no target.
Buttons reload_at_leisure(const Outlook& seen);

// Throws a power-up or a grenade. Returns nothing if neither is worth throwing.
std::optional<Buttons> throw_at(Mind& mind, const Outlook& seen, const Foe& target);

}  // namespace gg::bot
