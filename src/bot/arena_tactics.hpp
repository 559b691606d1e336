#pragma once

#include "bot/bot_state.hpp"
#include "bot/perception.hpp"

// How the bot fights rival players with gold.
namespace gg::bot {

// Returns a goal at a full chest, at spilt gold, or at throwing range from a rival. Returns nothing
// outside the arena.
std::optional<Goal> choose_arena_goal(const BotState& state, const Perception& perception);

// Returns true if the bot should draw on its wallet against the rival, rather than shoot.
bool stakes_against_rival(const Perception& perception, const Opponent& rival);

// Returns the size of pile that the bot heaps before it swings at the rival.
std::int32_t pieces_against_rival(const Perception& perception, const Opponent& rival);

}  // namespace gg::bot
