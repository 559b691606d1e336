#pragma once

#include <cstdint>

// Limits on the values in data files, levels and scripts. Within these limits no counter overflows
// and no tick is slow, so the simulation does not check them again.
namespace gg {

inline constexpr float kSpeedLimit = 30.0f;  // px per tick; Box2D clamps a body's speed at 32
inline constexpr float kMaxTossSpeed = 1000.0f;
inline constexpr float kDistanceLimit = 4096.0f;
inline constexpr float kMinRadius = 1.0f;
inline constexpr float kMaxRadius = 20.0f;
inline constexpr float kMaxFactor = 100.0f;
inline constexpr float kMaxCrowd = 16.0f;       // enemies that a spawner raises at once
inline constexpr float kMaxMapSide = 32768.0f;  // px: 2048 tiles of 16
inline constexpr float kMaxLightRadius = 480.0f;
inline constexpr float kMaxLightPower = 4.0f;

inline constexpr std::int32_t kMaxTicks = 10'000'000;  // in one step command; about two days
inline constexpr std::int32_t kMaxBagSlots = 24;
// The limit for totals such as a wallet. The sum of two totals still fits in 32 bits.
inline constexpr std::int32_t kMaxTotal = 999'999'999;
inline constexpr std::int32_t kMaxWorth = 100;
inline constexpr std::int32_t kMaxUpgrades = 9;
inline constexpr std::int32_t kMaxRolls = 10'000;
inline constexpr std::int32_t kMaxRounds = 1'000;  // in a gun
inline constexpr std::int32_t kMaxPoolSize = 100'000;
inline constexpr std::int32_t kMaxPoolTotal = 250'000;  // summed over all items
inline constexpr std::int32_t kMaxDefinitions = 5'000;  // per kind, such as items
inline constexpr std::int32_t kMaxNestingDepth = 32;

}  // namespace gg
