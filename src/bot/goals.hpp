#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// Chooses where the bot goes next.
namespace gg::bot {

// Periodically picks the most urgent goal. A goal that takes too long is abandoned.
void update_goal(BotState& state, const Perception& perception);

// If the bot has been walking without making progress, sends it somewhere else briefly.
void recover_if_stuck(BotState& state, const Perception& perception, bool is_walking);

// Makes the bot ignore whatever is at `place` until the tick `until`.
void ignore_place(BotState& state, Vec2 place, std::int32_t until);
bool is_ignored(const BotState& state, const Perception& perception, Vec2 place);

// In co-op and on a wired level, the leader is the first living player. Otherwise the bot leads
// itself.
const Player& leader_of(const Perception& perception);

// Returns true if the bot has a farming habit, has met the quota, and has no reason to leave yet.
bool is_farming(const Perception& perception);

}  // namespace gg::bot
