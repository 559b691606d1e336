#include "ui/screens.hpp"

namespace gg::ui {

void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& shown) {
    const view::Picture picture = view::compose(shown.moment);
    world.paint(picture, shown.moment);
    screen.draw_in_world(canvas, shown);
    world.paint_threats(picture, shown.moment);
    screen.draw(canvas, shown);

    const bool aims = screen.lets_game_run() && shown.scene().outcome == Outcome::Playing;
    if (shown.pointer && !aims) canvas.draw({"cursor"}, *shown.pointer);
}

}  // namespace gg::ui
