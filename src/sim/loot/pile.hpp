#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// The pile of loot in front of the shovel: filling it, carrying it and spilling it.
namespace gg {

inline bool is_in_pile(const Loot& loot, PlayerIndex player) {
    return loot.motion == LootMotion::Gathered && loot.trip.player == player;
}

float gather_reach(const Scene& scene, const Rules& rules, const Player& player);

// Adds the loot within the shovel's reach to the player's pile.
void scoop_loot(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Adds the player's grave goods, and the gold that is due by this tick of the wind-up.
void draw_from_wallet(Scene& scene, const Rules& rules, Player& player, Events& events);

// Returns how many pieces a wallet of `gold` supplies to one pile.
std::int32_t pieces_supplied(std::int32_t gold, const Rules& rules);

float pile_radius(std::int32_t pieces, const Tuning& tuning);

// Returns the middle of the pile, relative to the player.
Vec2 pile_offset(const Player& player, const Tuning& tuning);

// Returns the radius of the middle of a pile that orbits the player.
float ring_radius(std::int32_t pieces, const Tuning& tuning);

Vec2 position_in_pile(const LevelContext& context, const Player& player, const Loot& loot);

// Returns the factor on the speed of a player who is winding up.
float pile_move_share(const Player& player, const Tuning& tuning);

// Moves gathered loot toward its position in each player's pile.
void update_piles(Scene& scene, const LevelContext& context);

// Throws the pile in all directions and ends the wind-up. It neither adds loot nor removes it.
void spill_pile(Scene& scene, const Tuning& tuning, Player& player, Events& events);

// Returns a number from 0 to 1 that is fixed for a stack. Stacks with consecutive ids cover the
// range evenly, and different values of `stride` give unrelated numbers.
inline float even_fraction(const Loot& loot, std::uint32_t stride) {
    constexpr std::uint32_t kRange = 65536;
    return static_cast<float>(static_cast<std::uint32_t>(loot.id) * stride % kRange) / kRange;
}
// These two strides come from the R2 low-discrepancy sequence.
inline constexpr std::uint32_t kAngleStride = 49472;
inline constexpr std::uint32_t kDistanceStride = 37345;
// The golden ratio spreads even a few stacks evenly along one dimension.
inline constexpr std::uint32_t kGoldenStride = 40503;

}  // namespace gg
