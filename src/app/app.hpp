#pragma once

#include <memory>

#include "app/frontend.hpp"
#include "app/hit_stop.hpp"
#include "app/hot_reload.hpp"
#include "app/launch_options.hpp"
#include "app/online/online_controller.hpp"
#include "app/profiler.hpp"
#include "app/states/launcher.hpp"
#include "app/states/state_factory.hpp"
#include "app/states/state_manager.hpp"
#include "app/user_data.hpp"

namespace gg::app {

// The game in a window. Each frame reads the devices, passes their events to the top screen, runs
// the ticks that are due, and draws.
class App {
public:
    // `assets` has the mods of the command line. Throws InputError if the first state cannot be
    // loaded.
    App(LaunchOptions options, AssetPaths assets);

    // Runs one frame, `seconds` after the last. It never waits for the clock or for input, so a
    // browser could call it. Returns false once the player has quit.
    bool run_frame(double seconds);
    // Runs frames by the clock until the player quits.
    void run();
    // Saves everything and waits for it. Returns true if it was all written.
    bool close();

    AppState& state() const { return states_.current(); }
    Frontend& frontend() { return frontend_; }
    const ui::OnlineView* online() const { return online_.view(); }
    // Returns true if there is nothing to draw until something happens.
    bool is_idle() const;

private:
    void handle_sdl_event(const SDL_Event& event);
    void handle_ui_events(const ui::UiEvents& events);
    // Handles the events that mean the same on every screen.
    void handle_hotkey(const ui::UiEvent& event);
    void execute(const ui::Requests& requests);
    void close_screen();
    void change_settings(const settings::Settings& changed);
    void save_settings();
    void take_screenshot();
    void quit();

    bool is_running() const;
    float interpolation() const;
    void run_ticks(double seconds);
    void tell_screens(const Events& events);
    void update_frontend(double seconds);
    void draw(double seconds);
    ui::UiContext ui_context() const;

    LaunchOptions options_;
    UserData user_;
    HotReload hot_reload_;
    StateFactory factory_;
    // This is loaded before the window opens, so that a bad file is reported without one.
    std::unique_ptr<AppState> first_state_;
    Frontend frontend_;
    StateManager states_;
    Launcher launcher_;
    OnlineController online_;

    Profiler profiler_;
    bool shows_diagnostics_ = false;
    bool has_warned_of_loss_ = false;
    HitStop hit_stop_;
    bool is_quitting_ = false;
};

}  // namespace gg::app
