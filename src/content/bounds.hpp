#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "content/limits.hpp"
#include "core/geometry.hpp"
#include "core/value.hpp"

// A save or a replay may come from anyone, so every value in it is clamped when it is loaded. Each
// number is first clamped to a range in which its type cannot overflow. A struct that needs
// narrower ranges states them in a member `void clamp_to(const Bounds&)`, with these functions.
namespace gg {

inline constexpr float kMaxSavedFloat = 1e8f;  // beyond the farthest object of any map
inline constexpr std::int64_t kMaxSavedInt64 = std::int64_t{1} << 60;
inline constexpr std::int32_t kMaxSavedTick = 100'000'000;  // nineteen days
inline constexpr float kMaxSavedSpeed = 2 * kMaxTossSpeed;

// The limits that depend on the game being loaded.
struct Bounds {
    Box area{};  // the map and a wide margin round it
    std::int32_t last_player = 0;
    std::int32_t nav_nodes = 0;

    void clamp_position(Vec2& position) const { position = clamped(position, area); }
    void clamp_player(std::int32_t& player) const { player = std::clamp(player, 0, last_player); }
    // Clears a reference to a player who does not exist.
    void clamp_player(std::optional<std::int32_t>& player) const {
        if (player && (*player < 0 || *player > last_player)) player.reset();
    }
};

template <class Number>
void clamp_range(Number& number, std::type_identity_t<Number> min,
                 std::type_identity_t<Number> max) {
    number = std::clamp(number, min, max);
}

template <class Number>
void clamp_range(std::optional<Number>& number, std::type_identity_t<Number> min,
                 std::type_identity_t<Number> max) {
    if (number) clamp_range(*number, min, max);
}

inline void clamp_components(Vec2& vector, float max) {
    vector = clamped(vector, box_around({}, {max, max}));
}

// Clamps durations and counts of ticks.
template <class... Ticks>
void clamp_durations(Ticks&... ticks) {
    (clamp_range(ticks, 0, kMaxSavedTick), ...);
}

// Clamps the ticks at which things happened, which may be before the level began.
template <class... Ticks>
void clamp_timestamps(Ticks&... ticks) {
    (clamp_range(ticks, -kMaxSavedTick, kMaxSavedTick), ...);
}

template <class... Vectors>
void clamp_velocities(Vectors&... velocities) {
    (clamp_components(velocities, kMaxSavedSpeed), ...);
}

// Clamps unit vectors. The limit is not 1, which rounding can exceed.
template <class... Vectors>
void clamp_directions(Vectors&... directions) {
    (clamp_components(directions, 2.0f), ...);
}

}  // namespace gg
