#pragma once

#include <memory>

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// Chooses the bot's next step through a wired level.
namespace gg::bot {

class ZoneMap;

// Plans again once a second, and whenever the step is done. `zones` is a cache, and may be null.
void update_plan(BotState& state, const Perception& perception, std::shared_ptr<ZoneMap>& zones);

}  // namespace gg::bot
