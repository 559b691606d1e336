#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "render/world/world_renderer.hpp"
#include "sim/game.hpp"
#include "ui/online/online_requests.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {

class Screen;

// A screen changes nothing outside itself. It returns the requests below, and the app executes
// them.
struct OpenScreen {
    std::shared_ptr<Screen> screen;
};
struct CloseScreen {};
// The settings for a new game.
struct GameConfig {
    Mode mode = Mode::Level;
    std::string level{};                  // empty for the mode's default level
    std::string difficulty{};             // empty for normal
    std::optional<std::uint64_t> seed{};  // none for a random seed each time
    std::int32_t players = 1;
    Seats seats{};  // empty unless the players used the join screen
    std::int32_t rivals = 0;
    std::string campaign{};                 // its id, in that mode
    std::vector<std::string> characters{};  // by seat; the default where one is missing or empty
    std::int32_t writ = 0;
};
struct StartGame {
    GameConfig config;
    bool may_replace = false;  // true to replace the game in progress without asking
};
// Opens a lobby for a new game, or for the saved online game with this id.
struct HostGame {
    GameConfig config;
    std::string saved_game{};
    bool may_replace = false;  // true to replace the saved online game of that mode without asking
};
struct ContinueGame {
    std::string id;
};
// Opens a level, a mod, a save or a replay.
struct OpenUserFile {
    std::string path;
    bool may_replace = false;
};
struct AssignDevices {
    Seats seats;
};
// Adds a player to a game in progress.
struct JoinGame {
    DeviceId device;
    std::string character{};  // empty for the default; a player who returns keeps their own
};
struct LeaveGame {
    PlayerIndex player;
};
struct ChangeSettings {
    settings::Settings settings;
};
struct ControlReplay {
    std::int32_t tick;
    float speed;
    bool paused;
};
struct RestartLevel {};
// Returns a lost campaign to the entrance of the current map.
struct RetryFromCheckpoint {};
struct GoToTitle {};
struct QuitGame {};
struct PlayUiSound {
    std::string sound;
};
using Request = std::variant<OpenScreen, CloseScreen, StartGame, ContinueGame, OpenUserFile,
                             AssignDevices, JoinGame, LeaveGame, ChangeSettings, ControlReplay,
                             RestartLevel, RetryFromCheckpoint, GoToTitle, QuitGame, PlayUiSound,
                             Command, HostGame, OnlineRequest>;
using Requests = std::vector<Request>;

// Returns the requests that close the screen and play the back sound.
Requests go_back();

class Screen {
public:
    virtual ~Screen() = default;

    virtual Requests handle(const UiEvent& event, const UiContext& ctx) = 0;
    // Called once per frame with the elapsed real time.
    virtual Requests update(float /*seconds*/) { return {}; }
    // Called after each tick of a game that is being played, and never for a replay.
    virtual Requests after_tick(const Events& /*events*/, const UiContext& /*ctx*/) { return {}; }
    // Draws what is anchored in the world, which goes underneath threats. Returns the boxes that it
    // covers.
    virtual std::vector<Box> draw_in_world(const Canvas& /*canvas*/,
                                           const UiContext& /*ctx*/) const {
        return {};
    }
    virtual void draw(const Canvas& canvas, const UiContext& ctx) const = 0;
    // Returns true if the game keeps running, with the players in control, while this screen is on
    // top.
    virtual bool lets_game_run() const { return false; }
    // Returns true if an online game is paused for everyone while this screen is open. Under any
    // other screen it runs on.
    virtual bool pauses_online_game() const { return false; }
    // Returns true if the mouse operates the screen rather than the player's gun.
    virtual bool captures_pointer() const { return true; }
    // Returns true if the screen receives UiEvent::RawPress instead of all other events.
    virtual bool captures_raw_input() const { return false; }
    // Returns true if the screen needs UiEvent::Text, which SDL sends only while its text input is
    // on.
    virtual bool captures_text() const { return false; }
};

// Only the top screen is drawn over the world and receives events.
using ScreenStack = std::vector<std::shared_ptr<Screen>>;

std::shared_ptr<Screen> title_screen();
std::shared_ptr<Screen> play_screen();
// If `for_newcomer` is true, the menu opens with Join selected.
std::shared_ptr<Screen> pause_screen(bool for_newcomer = false);
std::shared_ptr<Screen> bag_screen(PlayerIndex player);
std::shared_ptr<Screen> sandbox_screen();
// Returns the screen on which a game of that mode is played.
std::shared_ptr<Screen> screen_for(Mode mode);

// Draws the whole frame, except the mouse pointer, onto the renderer's target.
void draw_frame(const Canvas& canvas, render::WorldRenderer& world, const Screen& screen,
                const UiContext& ctx);
// Draws the reticle or the cursor on top of everything else. `corner` is the frame's position on
// the render target.
void draw_pointer(const Canvas& canvas, const Screen& screen, const UiContext& ctx,
                  Vec2 corner = {});

}  // namespace gg::ui
