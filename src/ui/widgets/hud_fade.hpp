#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// Returns the opacity for the block of the HUD that covers `area`. It falls as a player, a boss, a
// hunter or an attack's warning comes near, so that the block does not hide them.
float hud_opacity(const UiContext& ctx, const Box& area);

inline Canvas::Fade fade_over_action(const Canvas& canvas, const UiContext& ctx, const Box& area) {
    return {canvas, hud_opacity(ctx, area)};
}

}  // namespace gg::ui
