#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// An enemy with <gorge> lands on a heap of gold, and eats it with its guard down.
namespace gg {

// An enemy that runs out of gold takes this long to rise again.
inline constexpr std::int32_t kTakeOffTicks = 14;

// Returns the middle of the richest heap that the players could reach, if any is large enough.
std::optional<Vec2> find_bait(const Enemy& enemy, const Scene& scene, const LevelContext& context);

// Does nothing unless the kind has <gorge>.
void begin_gorging(Enemy& enemy, const EnemyKind& kind);

// Runs one tick of an enemy that is eating.
void update_gorging(Enemy& enemy, const Gorging& gorging, Scene& scene, const LevelContext& context,
                    Events& events);

}  // namespace gg
