#pragma once

#include <cstddef>
#include <cstdint>

// Caps on the number of entities. Data can form a feedback loop: a relic can trigger itself, and an
// enemy can summon its own kind. Anything that adds to a scene without a player's action stops at
// one of these caps. docs/modding/limits.md lists them.
namespace gg {

inline constexpr std::size_t kMaxTriggerEvents = 256;  // handled by relics in one tick

// Projectiles in flight. The players' cap is the highest, so relics and enemies cannot jam a gun.
inline constexpr std::size_t kMaxShotsForRelics = 1'000;  // and for volleyed loot's emitters
inline constexpr std::size_t kMaxShotsForEnemies = 4'000;
inline constexpr std::size_t kMaxShots = 5'000;
inline constexpr std::int32_t kMaxEmittedAtOnce = 64;

inline constexpr std::size_t kMaxLootForRelics = 1'000;  // stacks of the item that the relic drops
inline constexpr std::size_t kMaxLootForDrops = 20'000;  // stacks of all items
inline constexpr std::size_t kMaxLootForRolls = 30'000;  // likewise, for loot table rolls
inline constexpr std::size_t kMaxEnemiesForSummons = 2'000;

}  // namespace gg
