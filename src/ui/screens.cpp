#include "ui/screens.hpp"

namespace gg::ui {

Requests go_back() {
    return {MakeSound{"menu.back"}, CloseScreen{}};
}

std::shared_ptr<Screen> screen_for(Mode mode) {
    return mode == Mode::Sandbox ? sandbox_screen() : play_screen();
}

void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& shown) {
    const view::Picture picture = view::compose(shown.moment);
    world.paint(picture, shown.moment);
    world.paint_threats(picture, shown.moment, screen.draw_in_world(canvas, shown));
    screen.draw(canvas, shown);
}

void draw_pointer(const Canvas& canvas, const Screen& screen, const Shown& shown, Vec2 corner) {
    if (!shown.pointer) return;
    const bool in_play = !screen.takes_clicks() && shown.scene().outcome == Outcome::Playing;
    const bool aims = in_play && shown.mouse_plays && shown.settings->pointer_aims;
    // During play it cannot be moved out of the window, so one that has no use gets out of the way.
    if (in_play && !aims && shown.pointer_rests) return;
    canvas.draw({aims ? "reticle" : "cursor"}, corner + *shown.pointer);
}

}  // namespace gg::ui
