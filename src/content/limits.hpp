#pragma once

#include <cstdint>

// Bounds on what data, levels and scripts may ask for. Inside them no count overflows and no
// tick takes long, so the rules need not check again.
namespace gg {

inline constexpr float kFastest = 30.0f;  // px per tick; Box2D cuts a body's speed at 32
inline constexpr float kFastestToss = 1000.0f;
inline constexpr float kLongestReach = 4096.0f;
inline constexpr float kLeastRadius = 1.0f;
inline constexpr float kMostRadius = 20.0f;
inline constexpr float kLargestFactor = 100.0f;
inline constexpr float kLargestMapSide = 32768.0f;  // px: 2048 tiles of 16
inline constexpr float kLargestLight = 480.0f;
inline constexpr float kBrightestLight = 4.0f;

inline constexpr std::int32_t kMostTicks = 10'000'000;  // at one go: about two days
inline constexpr std::int32_t kMostBagSlots = 24;
// Of a wallet, say. Two of them add up within 32 bits.
inline constexpr std::int32_t kLargestTotal = 999'999'999;
inline constexpr std::int32_t kMostWorth = 100;
inline constexpr std::int32_t kMostUpgrades = 9;
inline constexpr std::int32_t kMostRolls = 10'000;
inline constexpr std::int32_t kMostRounds = 1'000;  // in a gun
inline constexpr std::int32_t kLargestPool = 100'000;
inline constexpr std::int32_t kLargestPoolTotal = 250'000;  // of all items
inline constexpr std::int32_t kMostDefinitions = 5'000;     // of one kind, such as items
inline constexpr std::int32_t kDeepestNesting = 32;

}  // namespace gg
