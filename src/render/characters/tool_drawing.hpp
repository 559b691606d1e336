#pragma once

#include "render/draw_list.hpp"

// Draws what tools other than the shovel do with gold, and where any tool will send it.
namespace gg::render {

// Marks the path or the area that the player's pile would cover if it were launched now.
void add_aim_preview(DrawList& list, const Player& player, const RenderState& state);

// Adds the ball that a pile is being packed into.
void add_resting_ball(DrawList& list, const Player& player, Vec2 ground, const RenderState& state);
// Adds the ball that this loot leads, and its trail.
void add_rolling_ball(DrawList& list, const Loot& leader, const RenderState& state);

// Adds the track of a pile that orbits its player. The pieces are drawn as any other loot.
void add_ring_track(DrawList& list, const Player& player, const RenderState& state);

// Returns true for loot that its thrower's tool will bring back.
bool is_on_thread(const Loot& loot);
// Adds the thread from the thrower's hand to the loot, which is drawn at `end`.
void add_thread(DrawList& list, const Loot& loot, Vec2 end, const RenderState& state);

}  // namespace gg::render
