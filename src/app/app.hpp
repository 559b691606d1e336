#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "app/act.hpp"
#include "app/file_watch.hpp"
#include "app/fixed_timestep.hpp"
#include "app/options.hpp"
#include "app/presentation.hpp"
#include "app/profiler.hpp"
#include "app/window.hpp"
#include "app/working_mods.hpp"
#include "editor/check/name_warnings.hpp"
#include "input/device_manager.hpp"
#include "settings/settings_file.hpp"
#include "ui/hud/notice.hpp"

namespace gg::app {

// The game in a window: devices in, ticks at a fixed rate, picture and sound out. Its loop is in
// desktop.cpp, its changes of game in desktop_games.cpp, and its files in desktop_files.cpp.
class App {
public:
    // `library` has the mods of the command line. Those of the settings go before them.
    App(const Options& options, AssetPaths assets);

    // Reads the devices, runs the ticks that `seconds` more have made due, and shows a frame if
    // there is anything new to see. Returns false once the player has quit.
    bool run_frame(double seconds);
    // Runs frames by the clock until then.
    void run();
    // Saves all, and waits for it to be written. Returns whether it was.
    bool close();

    const Game& game() const { return act_->session.game; }
    Act::Kind showing() const { return act_->kind; }
    // Whether players have control.
    bool game_is_running() const { return screens_.back()->lets_game_run() && !unattended_; }
    // Whether there is nothing to draw until something happens.
    bool is_resting() const;
    const std::optional<ui::EditorNotice>& notice_shown() const { return notice_; }
    const settings::Settings& settings() const { return settings_; }
    Window& window() { return window_; }
    Presentation& presentation() { return presentation_; }

private:
    // desktop.cpp
    void notice(const SDL_Event& event);
    void pass_on(const ui::UiEvents& gestures);
    // Those that mean the same on every screen.
    void heed(const ui::UiEvent& gesture);
    void grant(const ui::Requests& requests);
    void open_screen(std::shared_ptr<ui::Screen> screen);
    void close_screen();
    bool time_passes() const;
    void run_ticks(double seconds);
    void play_tick(Vec2 ground_corner);
    // `seconds` is the time since the last frame.
    void draw(double seconds);
    ui::UiContext shown() const;
    const Strings& strings() const { return act_->session.context->rules.strings; }

    // desktop_games.cpp
    std::unique_ptr<Act> first_act();
    std::unique_ptr<Act> act_for_options();
    void open_curtain();
    // If it throws, what was showing still is.
    void present(std::unique_ptr<Act> act, bool fresh_assets = false);
    void follow(Act& act, bool fresh_assets);
    // Returns whether `change` went through. If not, the player is told why.
    bool attempt(const std::function<void()>& change);
    // Returns true if it opened a confirmation dialog, which sends `again` when accepted.
    bool asks_to_replace(Mode mode, const ui::Request& again);
    void show_title();
    void renew_backdrop();
    bool is_watched_level(const ui::GameConfig& order) const;
    // Calls `load`. For a watched game, the files that it reads are watched from then on.
    std::unique_ptr<Act> load_act(
        bool is_watched, const std::function<std::unique_ptr<Act>(const AssetPaths&)>& load);
    void start(const ui::StartGame& request);
    std::unique_ptr<Act> restarted();
    void restart();
    void continue_game(const std::string& id);
    void resume(std::unique_ptr<Act> act);
    void reload();
    void show_warnings();
    void give_up(const InputError& error);

    // desktop_files.cpp
    persistence::ProfileStore* keeper() { return keeper_ ? &*keeper_ : nullptr; }
    AssetPaths assets() const;
    void open_file(const ui::OpenUserFile& request);
    void change_settings(const settings::Settings& changed);
    bool switch_mods(const std::vector<std::string>& mods);
    // Switches off the mods that make `load` throw. Returns false if no mod is to blame.
    bool drop_broken_mods(const InputError& error, const std::function<void()>& load);
    void save_settings();
    void save_game();
    // Saves, and takes in what other copies of the game have written. Returns whether all is saved.
    bool synchronise_profile();
    void quit();
    std::vector<persistence::StorageNotice> take_notices();
    void hear_notices();
    void tell(const std::string& id, const std::string& detail);
    void toast(std::string text);
    void age_toast(double seconds);
    // Brings the shelf up to date.
    void take_stock();
    void take_screenshot();

    Options options_;
    AssetPaths given_library_;
    std::filesystem::path folder_;              // the user's; empty if she has none
    settings::LoadedSettings stored_settings_;  // as this copy last read or wrote them
    settings::Settings settings_;
    bool settings_changed_ = false;  // since they were written
    std::optional<persistence::ProfileStore> keeper_;
    bool can_save_ = true;
    bool warned_of_loss_ = false;
    bool warned_of_replays_ = false;
    bool warned_of_settings_ = false;
    std::optional<std::string> mod_fault_;        // met at launch, and still to be told
    std::string unsaveable_game_;                 // the id of the last game too large to save
    std::string title_fault_;                     // the last error in loading the title's game
    persistence::RetiredGames asked_to_replace_;  // the game that the player was asked to replace
    std::shared_ptr<persistence::ReplayRecorder> recorder_;  // of --record, once a game has begun
    check::NameWarnings name_warnings_;
    FileWatch watch_;

    // The first is loaded before the window is made, so that a bad file is reported before one
    // opens.
    std::unique_ptr<Act> act_;
    Window window_;
    Presentation presentation_{window_.renderer(), settings_};
    input::DeviceManager devices_{settings_};
    FixedTimestep timestep_;
    Profiler profiler_;
    bool shows_diagnostics_ = false;

    ui::ScreenStack screens_;
    ui::MenuData shelf_;
    std::optional<ui::EditorNotice> notice_;
    std::deque<ui::Toast> toasts_;  // the first shows
    double untouched_seconds_ = 0.0;
    bool focused_ = true;
    bool unattended_ = false;  // the designer is in another window
    bool quitting_ = false;
};

}  // namespace gg::app
