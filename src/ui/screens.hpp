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
// What a new game is to be.
struct GameOrder {
    Mode mode = Mode::Level;
    std::string level{};                  // empty for the mode's own
    std::string difficulty{};             // empty for normal
    std::optional<std::uint64_t> seed{};  // none for a new one each time
    std::int32_t players = 1;
    Seats seats{};  // none if they did not join one by one
    std::int32_t rivals = 0;
};
struct StartGame {
    GameOrder order;
    bool may_replace = false;  // the game in progress; until then the player is asked
};
struct ContinueGame {
    std::string id;
};
// A level, a mod's folder, a save or a replay.
struct OpenFile {
    std::string path;
    bool may_replace = false;
};
struct SeatPlayers {
    Seats seats;
};
// For a game that is under way.
struct JoinGame {
    DeviceId device;
};
struct LeaveGame {
    PlayerIndex player;
};
struct ChangeSettings {
    settings::Settings settings;
};
struct SteerReplay {
    std::int32_t tick;
    float speed;
    bool paused;
};
struct RestartLevel {};
struct GoToTitle {};
struct QuitGame {};
struct MakeSound {
    std::string sound;
};
using Request = std::variant<OpenScreen, CloseScreen, StartGame, ContinueGame, OpenFile,
                             SeatPlayers, JoinGame, LeaveGame, ChangeSettings, SteerReplay,
                             RestartLevel, GoToTitle, QuitGame, MakeSound, Command>;
using Requests = std::vector<Request>;

// Closes the screen, with the sound of doing so.
Requests go_back();

class Screen {
public:
    virtual ~Screen() = default;

    virtual Requests handle(const Gesture& gesture, const Shown& shown) = 0;
    // Each frame, with the time that has really passed.
    virtual Requests let_pass(float /*seconds*/) { return {}; }
    // What belongs to places in the world, and so goes under the threats. Returns what it covers.
    virtual std::vector<Box> draw_in_world(const Canvas& /*canvas*/, const Shown& /*shown*/) const {
        return {};
    }
    virtual void draw(const Canvas& canvas, const Shown& shown) const = 0;
    // Whether time passes, and players have control, while it is on top.
    virtual bool lets_game_run() const { return false; }
    // Whether the pointer is for the screen, and not for her gun.
    virtual bool takes_clicks() const { return true; }
    // Whether it hears Gesture::Press, in place of all other gestures.
    virtual bool takes_presses() const { return false; }
};

// Only the top one is drawn over the world and hears gestures.
using ScreenStack = std::vector<std::shared_ptr<Screen>>;

std::shared_ptr<Screen> title_screen();
std::shared_ptr<Screen> play_screen();
// For a newcomer it opens with Join selected.
std::shared_ptr<Screen> pause_screen(bool for_newcomer = false);
std::shared_ptr<Screen> bag_screen(PlayerIndex player);
std::shared_ptr<Screen> sandbox_screen();
// The one on which a game of that mode is played.
std::shared_ptr<Screen> screen_for(Mode mode);

// The whole frame as a player sees it, but for the pointer, onto the renderer's target.
void draw_frame(const Canvas& canvas, view::WorldPainter& world, const Screen& screen,
                const Shown& shown);
// The reticle or the cursor, which goes over all else. `corner` is the frame's, on the target.
void draw_pointer(const Canvas& canvas, const Screen& screen, const Shown& shown, Vec2 corner = {});

}  // namespace gg::ui
