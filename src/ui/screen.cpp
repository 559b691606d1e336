#include "ui/screen.hpp"

#include "sim/modes/game_mode.hpp"

namespace gg::ui {

Requests go_back() {
    return {PlayUiSound{"menu.back"}, CloseScreen{}};
}

std::shared_ptr<Screen> screen_for(Mode mode) {
    return traits_of(mode).allows_editing ? sandbox_screen() : play_screen();
}

void draw_frame(const Canvas& canvas, render::WorldRenderer& world, const Screen& screen,
                const UiContext& ctx) {
    const render::DrawList picture = render::build_draw_list(ctx.render_state);
    world.draw_world(picture, ctx.render_state);
    world.draw_threats(picture, ctx.render_state, screen.draw_in_world(canvas, ctx));
    screen.draw(canvas, ctx);
}

void draw_pointer(const Canvas& canvas, const Screen& screen, const UiContext& ctx, Vec2 corner) {
    if (!ctx.pointer) return;
    const bool in_play = !screen.captures_pointer() && ctx.scene().outcome == Outcome::Playing;
    const bool aims = in_play && ctx.mouse_controls_player && ctx.settings->pointer_aims;
    // During play the pointer is confined to the window, so it is hidden when it is idle and not
    // aiming.
    if (in_play && !aims && ctx.pointer_idle) return;
    canvas.draw({aims ? "reticle" : "cursor"}, corner + *ctx.pointer);
}

}  // namespace gg::ui
