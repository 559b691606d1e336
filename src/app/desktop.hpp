#pragma once

#include <memory>
#include <optional>

#include "app/devices.hpp"
#include "app/options.hpp"
#include "app/pacer.hpp"
#include "app/window.hpp"
#include "audio/soundscape.hpp"
#include "content/library.hpp"
#include "sim/game.hpp"
#include "store/profile.hpp"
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
    bool game_is_running() const { return screens_.back()->lets_game_run(); }

private:
    std::unique_ptr<Stage> load_stage(std::string_view level) const;
    void use_stage(std::unique_ptr<Stage> stage);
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
    // Loaded first, so that a bad file is reported before any window opens.
    std::unique_ptr<Stage> stage_;
    std::optional<std::filesystem::path> profile_folder_;  // none if the user has no home
    store::Profile profile_;
    Window window_;
    view::Canvas canvas_;
    std::optional<view::WorldPainter> world_;
    mixer::Mixer mixer_;
    audio::Soundscape soundscape_{mixer_};

    Game game_;
    view::Decor decor_;
    ui::ScreenStack screens_;
    Devices devices_;
    Pacer pacer_;
    float idle_ms_ = 0.0f;
    bool quitting_ = false;
};

}  // namespace gg::app
