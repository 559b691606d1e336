#include "ui/glyphs.hpp"
#include "ui/screens.hpp"

namespace gg::ui {
namespace {

void draw_controls(const Canvas& canvas, const Shown& shown) {
    constexpr float kRowHeight = 13.0f;
    constexpr float kGlyphsEnd = 52.0f;
    constexpr float kWidth = 250.0f;
    constexpr float kLeft = 200.0f;
    const Device device = shown.devices[0];
    const float height = kRowHeight * static_cast<float>(play_controls().size()) + 14;
    const Vec2 corner = view::snapped({kLeft, kFrameCentre.y - height / 2});
    canvas.draw_frame("panel", {corner, corner + Vec2{kWidth, height}});

    Vec2 at = corner + Vec2{kGlyphsEnd, kRowHeight};
    for (const Control& control : play_controls()) {
        const float width = glyph_width(canvas, shown, control.name, device);
        draw_glyph(canvas, shown, control.name, device, at - Vec2{width, 0.0f});
        canvas.write(shown.text(fmt::format("control.{}", control.name)), at + Vec2{6.0f, -3.0f});
        at.y += kRowHeight;
    }
}

class PauseScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& /*shown*/) override {
        const MenuResult result = operate(menu_, gesture);
        if (result.moved) return {MakeSound{"menu.move"}};
        if (gesture.kind == Gesture::Pause || gesture.kind == Gesture::Back ||
            result.chosen == Resume) {
            return {MakeSound{"menu.back"}, CloseScreen{}};
        }
        if (result.chosen == Restart) return {MakeSound{"menu.accept"}, RestartLevel{}};
        if (result.chosen == Title) return {MakeSound{"menu.accept"}, GoToTitle{}};
        if (result.chosen == Quit) return {QuitGame{}};
        return {};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        dim_frame(canvas, 0.6f);
        canvas.write(
            shown.text("pause.title"), menu_.top_centre - Vec2{0.0f, 30.0f},
            {.face = Face::Bold, .align = Align::Centre, .lower = view::kBoneShade, .scale = 2});
        draw_menu(canvas, shown, menu_);
        draw_controls(canvas, shown);
    }

private:
    enum Choice : std::size_t { Resume, Restart, Title, Quit };
    Menu menu_{{"menu.resume", "menu.restart", "menu.title", "menu.quit"}, {108.0f, 108.0f}};
};

}  // namespace

std::shared_ptr<Screen> pause_screen() {
    return std::make_shared<PauseScreen>();
}

}  // namespace gg::ui
