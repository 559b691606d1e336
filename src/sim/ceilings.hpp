#pragma once

#include <cstddef>

// Data can feed itself: a relic can set itself off, and an enemy can summon its own kind. Whatever
// adds to a scene without a player's help stops at one of these. docs/modding.md lists them.
namespace gg {

inline constexpr std::size_t kMostOccasions = 256;  // that relics answer in one tick

// In flight. Players have the highest, so that neither relics nor enemies can jam a gun.
inline constexpr std::size_t kMostShotsForRelics = 1'000;
inline constexpr std::size_t kMostShotsForEnemies = 4'000;
inline constexpr std::size_t kMostShots = 5'000;

inline constexpr std::size_t kMostLootForRelics = 1'000;  // stacks of the item that it drops
inline constexpr std::size_t kMostLootForDrops = 20'000;  // stacks of all items
inline constexpr std::size_t kMostLootForRolls = 30'000;  // the same, for whatever rolls a table
inline constexpr std::size_t kMostEnemiesForSummons = 2'000;

}  // namespace gg
