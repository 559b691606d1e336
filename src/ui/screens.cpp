#include "ui/screens.hpp"

namespace gg::ui {

Requests go_back() {
    return {MakeSound{"menu.back"}, CloseScreen{}};
}

std::shared_ptr<Screen> screen_for(Mode mode) {
    return mode == Mode::Sandbox ? sandbox_screen() : play_screen();
}

void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& ctx) {
    const view::Picture picture = view::compose(ctx.moment);
    world.paint(picture, ctx.moment);
    world.paint_threats(picture, ctx.moment, screen.draw_in_world(canvas, ctx));
    screen.draw(canvas, ctx);
}

void draw_pointer(const Canvas& canvas, const Screen& screen, const Shown& ctx, Vec2 corner) {
    if (!ctx.pointer) return;
    const bool in_play = !screen.takes_clicks() && ctx.scene().outcome == Outcome::Playing;
    const bool aims = in_play && ctx.mouse_plays && ctx.settings->pointer_aims;
    // During play the pointer is confined to the window, so it is hidden when it is idle and not
    // aiming.
    if (in_play && !aims && ctx.pointer_rests) return;
    canvas.draw({aims ? "reticle" : "cursor"}, corner + *ctx.pointer);
}

}  // namespace gg::ui
