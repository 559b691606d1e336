#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// Chooses the bot's target, aim and buttons.
namespace gg::bot {

// Returns the highest-priority opponent that the bot can hit, or null.
const Opponent* choose_target(BotState& state, const Perception& perception);

// Sets the bot's pointer and held buttons. Returns the buttons that it taps.
Buttons update_actions(BotState& state, const Perception& perception, const Opponent* target,
                       PathSearch& search, std::vector<Command>& commands);

}  // namespace gg::bot
