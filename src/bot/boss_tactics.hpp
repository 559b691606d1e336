#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// How the bot makes and uses the openings in a boss's guard.
namespace gg::bot {

// Returns a goal to pay a boss's dishes, or to wait for its entrance or its geyser.
std::optional<Goal> choose_boss_goal(const BotState& state, const Perception& perception);

// What the bot should do with its shovel against a target.
enum class VolleyTiming {
    Free,     // the target has no openings
    Wait,     // keep the shovel empty
    Prepare,  // heap a pile and hold it, because an opening is coming
    Strike,   // the guard is down
    Hurry,    // throw at once: the guard is about to go up again, or the boss needs bait
};
VolleyTiming volley_timing(const Perception& perception, const Opponent* target);

// Returns true if the gold on the ground is bait that the boss is about to take, or is eating.
bool is_gold_needed_as_bait(const Perception& perception);

}  // namespace gg::bot
