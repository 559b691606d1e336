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

    const bool aims = !screen.takes_clicks() && shown.scene().outcome == Outcome::Playing;
    if (shown.pointer && !aims) canvas.draw({"cursor"}, *shown.pointer);
}

}  // namespace gg::ui
