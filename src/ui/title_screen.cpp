#include "ui/screens.hpp"

namespace gg::ui {
namespace {

class TitleScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& /*shown*/) override {
        const MenuResult result = operate(menu_, gesture);
        if (result.moved) return {MakeSound{"menu.move"}};
        if (result.chosen == Play) return {MakeSound{"menu.accept"}, StartMode{Mode::Level}};
        if (result.chosen == Sandbox) return {MakeSound{"menu.accept"}, StartMode{Mode::Sandbox}};
        if (result.chosen == Quit) return {QuitGame{}};
        return {};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        dim_frame(canvas, 0.3f);
        canvas.draw({"logo"}, {kFrameCentre.x, 76.0f});
        canvas.write(shown.text("title.motto"), {kFrameCentre.x, 120.0f}, {.align = Align::Centre});
        draw_menu(canvas, shown, menu_);
    }

private:
    enum Choice : std::size_t { Play, Sandbox, Quit };
    Menu menu_{{"menu.play", "menu.sandbox", "menu.quit"}, {kFrameCentre.x, 156.0f}};
};

}  // namespace

std::shared_ptr<Screen> title_screen() {
    return std::make_shared<TitleScreen>();
}

}  // namespace gg::ui
