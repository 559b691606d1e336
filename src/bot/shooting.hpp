#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// The bot's use of guns and thrown items. The functions that act return the buttons to press.
namespace gg::bot {

// Returns the bot's preferred distance from the target, given its weapons.
float fighting_distance(const Perception& perception, const Opponent& target);

// Returns true if either of the bot's guns could damage the target from here.
bool can_shoot(const Perception& perception, const Opponent& target);

// Equips the most suitable gun, aims and fires.
Buttons shoot_at(BotState& state, const Perception& perception, const Opponent& target);

// Reloads a gun that is at most half full. It is called when there is no target.
Buttons reload_if_low(const Perception& perception);

// Throws a power-up or a grenade. Returns nothing if neither is worth throwing.
std::optional<Buttons> throw_at(BotState& state, const Perception& perception,
                                const Opponent& target);

}  // namespace gg::bot
