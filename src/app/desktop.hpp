#pragma once

#include <memory>
#include <optional>

#include "app/devices.hpp"
#include "app/file_watch.hpp"
#include "app/options.hpp"
#include "app/pacer.hpp"
#include "app/window.hpp"
#include "audio/soundscape.hpp"
#include "content/library.hpp"
#include "sim/game.hpp"
#include "store/profile.hpp"
#include "ui/notice.hpp"
#include "ui/screens.hpp"

namespace gg::app {

// The game in a window: devices in, ticks at a fixed rate, picture and sound out.
class Desktop {
public:
    Desktop(const Options& options, Library library);

    // Reads the devices, runs the ticks that `seconds` more have made due, and shows a frame.
    // Returns false once the player has quit.
    bool run_frame(double seconds);

    const Game& game() const { return game_; }
    bool game_is_running() const { return screens_.back()->lets_game_run() && !unattended_; }
    const std::optional<ui::Notice>& notice_shown() const { return notice_; }

private:
    // A level and the pictures to show it with. Each part refers to those above it.
    struct Venue {
        std::unique_ptr<Stage> stage;
        std::unique_ptr<view::Canvas> canvas;
        std::unique_ptr<view::WorldPainter> world;
    };

    std::unique_ptr<Stage> load_stage(const std::string& level);
    // If it throws, the venue in use is as it was.
    void move_to(std::unique_ptr<Stage> stage);
    bool try_moving_to(const std::string& level);
    void reload();
    bool enter(Mode mode);
    void start_game();
    void show_title();
    void keep_what_was_taken();

    void notice(const SDL_Event& event);
    void pass_on(const ui::Gesture& gesture);
    void grant(const ui::Request& request);
    void run_ticks(double seconds);
    Events feed(const Input& input);
    ui::Shown shown() const;

    Options options_;  // its mode follows the menus
    Library library_;
    std::string level_;  // as it was named
    FileWatch watch_;
    // Loaded before the window is made, so that a bad file is reported before one opens.
    std::unique_ptr<Stage> first_stage_;
    std::optional<std::filesystem::path> profile_folder_;  // none if the user has no home
    store::Profile profile_;
    Window window_;
    Venue venue_;
    mixer::Mixer mixer_;
    audio::Soundscape soundscape_{mixer_};

    Game game_;
    view::Decor decor_;
    ui::ScreenStack screens_;
    Devices devices_;
    Pacer pacer_;
    float idle_ms_ = 0.0f;
    std::optional<ui::Notice> notice_;
    bool unattended_ = false;  // the designer is in another window
    bool quitting_ = false;
};

}  // namespace gg::app
