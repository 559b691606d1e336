#pragma once

#include <cstdint>

// Limits on the values in data files, levels and scripts. Within these limits no counter overflows
// and no tick is slow, so the simulation does not check them again.
namespace gg {

inline constexpr float kFastest = 30.0f;  // px per tick; Box2D clamps a body's speed at 32
inline constexpr float kFastestToss = 1000.0f;
inline constexpr float kLongestReach = 4096.0f;
inline constexpr float kLeastRadius = 1.0f;
inline constexpr float kMostRadius = 20.0f;
inline constexpr float kLargestFactor = 100.0f;
inline constexpr float kLargestMapSide = 32768.0f;  // px: 2048 tiles of 16
inline constexpr float kLargestLight = 480.0f;
inline constexpr float kBrightestLight = 4.0f;

inline constexpr std::int32_t kMostTicks = 10'000'000;  // in one step command; about two days
inline constexpr std::int32_t kMostBagSlots = 24;
// The limit for totals such as a wallet. The sum of two totals still fits in 32 bits.
inline constexpr std::int32_t kLargestTotal = 999'999'999;
inline constexpr std::int32_t kMostWorth = 100;
inline constexpr std::int32_t kMostUpgrades = 9;
inline constexpr std::int32_t kMostRolls = 10'000;
inline constexpr std::int32_t kMostRounds = 1'000;  // in a gun
inline constexpr std::int32_t kLargestPool = 100'000;
inline constexpr std::int32_t kLargestPoolTotal = 250'000;  // summed over all items
inline constexpr std::int32_t kMostDefinitions = 5'000;     // per kind, such as items
inline constexpr std::int32_t kDeepestNesting = 32;

}  // namespace gg
