#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "sim/input.hpp"
#include "ui/widgets.hpp"
#include "view/world_painter.hpp"

namespace gg::ui {

class Screen;

// What a screen can ask for. It does nothing itself.
struct OpenScreen {
    std::shared_ptr<Screen> screen;
};
struct CloseScreen {};
struct StartLevel {
    std::string path;
};
struct RestartLevel {};
struct GoToTitle {};
struct QuitGame {};
struct MakeSound {
    std::string sound;
};
using Request = std::variant<OpenScreen, CloseScreen, StartLevel, RestartLevel, GoToTitle, QuitGame,
                             MakeSound, Command>;
using Requests = std::vector<Request>;

class Screen {
public:
    virtual ~Screen() = default;

    virtual Requests handle(const Gesture& gesture, const Shown& shown) = 0;
    // What belongs to places in the world, and so goes under the threats.
    virtual void draw_in_world(const Canvas& /*canvas*/, const Shown& /*shown*/) const {}
    virtual void draw(const Canvas& canvas, const Shown& shown) const = 0;
    // Whether time passes, and players have control, while it is on top.
    virtual bool lets_game_run() const { return false; }
};

// Only the top one is drawn over the world and hears gestures.
using ScreenStack = std::vector<std::shared_ptr<Screen>>;

std::shared_ptr<Screen> title_screen();
std::shared_ptr<Screen> play_screen();
std::shared_ptr<Screen> pause_screen();

// The whole frame as a player sees it, onto the renderer's target.
void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& shown);

}  // namespace gg::ui
