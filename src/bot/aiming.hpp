#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

namespace gg::bot {

// Moves the pointer toward `place`. Returns true if it will be there by the next tick.
bool point_at(BotState& state, const Perception& perception, Vec2 place);

// Like point_at, but adds a random error, which grows with the target's sideways speed.
bool aim_with_error(BotState& state, const Perception& perception, Vec2 place, Vec2 motion = {});

// Returns where the bot expects a shot of this speed to meet the target.
Vec2 predict_intercept(const Perception& perception, const Opponent& target, float speed);

// Returns a point on a wall from which a shot would bounce into the target within `range`, if the
// bot finds one.
std::optional<Vec2> find_bank_shot(const Perception& perception, const Opponent& target,
                                   float range);

}  // namespace gg::bot
