#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "sim/game.hpp"
#include "ui/widgets.hpp"
#include "view/world_painter.hpp"

namespace gg::ui {

class Screen;

// What a screen can ask for. It does nothing itself.
struct OpenScreen {
    std::shared_ptr<Screen> screen;
};
struct CloseScreen {};
struct StartMode {
    Mode mode;
};
struct RestartLevel {};
struct GoToTitle {};
struct QuitGame {};
struct MakeSound {
    std::string sound;
};
using Request = std::variant<OpenScreen, CloseScreen, StartMode, RestartLevel, GoToTitle, QuitGame,
                             MakeSound, Command>;
using Requests = std::vector<Request>;

class Screen {
public:
    virtual ~Screen() = default;

    virtual Requests handle(const Gesture& gesture, const Shown& shown) = 0;
    // What belongs to places in the world, and so goes under the threats. Returns what it covers.
    virtual std::vector<Box> draw_in_world(const Canvas& /*canvas*/, const Shown& /*shown*/) const {
        return {};
    }
    virtual void draw(const Canvas& canvas, const Shown& shown) const = 0;
    // Whether time passes, and players have control, while it is on top.
    virtual bool lets_game_run() const { return false; }
    // Whether the pointer is for the screen, and not for her gun.
    virtual bool takes_clicks() const { return true; }
};

// Only the top one is drawn over the world and hears gestures.
using ScreenStack = std::vector<std::shared_ptr<Screen>>;

std::shared_ptr<Screen> title_screen();
std::shared_ptr<Screen> play_screen();
std::shared_ptr<Screen> pause_screen();
std::shared_ptr<Screen> bag_screen(PlayerIndex player);
std::shared_ptr<Screen> sandbox_screen();
// The one on which a game of that mode is played.
std::shared_ptr<Screen> screen_for(Mode mode);

// The whole frame as a player sees it, onto the renderer's target.
void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& shown);

}  // namespace gg::ui
