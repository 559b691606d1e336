#pragma once

#include "render/effects/vfx_state.hpp"

// A large pile is drawn as one mound, because the outlines of its pieces would merge into a disc.
namespace gg::render {

// The colour of each VolleyTier.
Color tier_color(VolleyTier tier);

// Moves the heap with the player's pile, and counts its gold.
void update_heap(Heap& heap, const Player& player, const Scene& scene, const LevelContext& context);

// Returns the half width of the heap's sprite, or 0 if the pile is drawn piece by piece.
int heap_half_width(const Player& player, const Tuning& tuning);

// Returns true if a pile has enough treasure to be drawn as gold, and not as bones.
bool is_mostly_gold(const Player& player, const Heap& heap);
// Returns true if the player's pile is drawn as a ball instead of a mound.
bool is_packed_in_ball(const Player& player, const Heap& heap);
// Returns the radius of the sprite for a ball of this many pieces.
int ball_sprite_radius(std::int32_t pieces, const Tuning& tuning);
// Returns how far above the ground the middle of that sprite is drawn.
inline float ball_height(int radius) {
    return 0.7f * static_cast<float>(radius);
}

// Returns true if the loot has reached a heap or a ball, and so is not drawn at its own position.
bool is_in_heap(const Loot& loot, const VfxState& vfx, const Scene& scene, const Tuning& tuning);

}  // namespace gg::render
