#pragma once

#include "ui/ui_context.hpp"

// Arrows, player numbers and reticles that show where something is.
namespace gg::ui {

// Where an arrow is in the frame, and the unit vector that it points along.
struct ArrowPlacement {
    Vec2 position{};
    Vec2 direction{};
};

// Returns true if a point on the map is in the frame and not under the HUD.
bool is_in_plain_view(const UiContext& ctx, Vec2 point);
// Returns the box that an arrow and its badge cover.
Box arrow_area(const ArrowPlacement& arrow);
// Places an arrow near the edge of the frame, pointing straight at a point on the map. It avoids
// the HUD and `other_arrows`.
ArrowPlacement place_edge_arrow(const UiContext& ctx, Vec2 target,
                                std::span<const Box> other_arrows = {});
// Draws an arrow and the backing of its badge, and returns the badge's centre. The badge shows what
// the target is, so that the arrow is not mistaken for an item.
Vec2 draw_arrow(const Canvas& canvas, const UiContext& ctx, const ArrowPlacement& arrow,
                Color rim = render::kSlate);

// With several players, draws the player's number under their feet, or at the edge of the frame if
// they are off screen.
void draw_player_number(const Canvas& canvas, const UiContext& ctx, const Player& player);
// Draws an arrow toward a fallen teammate who is off screen.
void draw_fallen_arrow(const Canvas& canvas, const UiContext& ctx, const Player& fallen);
// Returns the point on the map under the reticle, which is at projectile height.
Vec2 reticle_point(const UiContext& ctx, const Player& player);
// Draws a reticle where each local player aims.
void draw_reticles(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
