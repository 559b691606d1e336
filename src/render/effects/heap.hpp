#pragma once

#include "render/effects/vfx_state.hpp"

// A large pile is drawn as one mound, because the outlines of its pieces would merge into a disc.
namespace gg::render {

// The colour of each VolleyTier.
Color tier_color(VolleyTier tier);

// Moves the heap with the player's pile, and counts its gold.
void update_heap(Heap& heap, const Player& player, const Scene& scene, const LevelContext& context);

// Returns the half width of the heap's sprite, or 0 if the pile is drawn piece by piece.
int heap_half_width(const Pile& pile, const Tuning& tuning);

// Returns true if the loot has reached a heap, and so is not drawn at its own position.
bool is_in_heap(const Loot& loot, const VfxState& vfx, const Scene& scene, const Tuning& tuning);

}  // namespace gg::render
