#pragma once

#include "bot/perception.hpp"

namespace gg::bot {

// Returns the stall that the bot would use next, or null. It never spends the bank, which belongs
// to the user.
const Stall* wanted_stall(const Perception& perception);

// In a market, sells the grave goods that can gain no more, and chooses how much gold to keep.
void sell_and_keep_gold(const Perception& perception, std::vector<Command>& commands);

// Returns true if the bot would pick this gun up from the ground.
bool wants_gun(const Perception& perception, ItemId gun);

}  // namespace gg::bot
