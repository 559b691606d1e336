#pragma once

#include "bot/path_search.hpp"
#include "bot/perception.hpp"

// Moves a barrel by walking into it.
namespace gg::bot {

// Nearer to the barrel than this the bot walks, because a barrel that is run into rolls too far.
inline constexpr float kSlowPushDistance = 26.0f;

// Returns the direction that takes the bot behind the barrel, and then pushes it toward
// `destination`. Returns nothing if the bot must first come nearer.
std::optional<Vec2> steer_to_push(const Perception& perception, const Barrel& barrel,
                                  Vec2 destination, PathSearch& search);

// Returns where to aim the shovel, if the barrel is in reach and too close to a wall to get behind.
std::optional<Vec2> aim_to_dislodge(const Perception& perception, const Barrel& barrel,
                                    Vec2 destination);

}  // namespace gg::bot
