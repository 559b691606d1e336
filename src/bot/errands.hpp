#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// Chooses where the bot goes next.
namespace gg::bot {

// Periodically picks the most urgent goal. A goal that takes too long is abandoned.
void review_errand(Mind& mind, const Outlook& seen);

// If the bot has been walking without making progress, sends it somewhere else briefly.
void notice_if_stuck(Mind& mind, const Outlook& seen, bool is_walking);

// Makes the bot ignore whatever is at `place` until the tick `until`.
void shun(Mind& mind, Vec2 place, std::int32_t until);
bool is_shunned(const Mind& mind, const Outlook& seen, Vec2 place);

// Returns true if the bot has a farming habit, has met the quota, and has no reason to leave yet.
bool is_farming(const Outlook& seen);

}  // namespace gg::bot
