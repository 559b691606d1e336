#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/states/state_factory.hpp"
#include "app/states/state_manager.hpp"

namespace gg::app {

// Carries out the player's choices of what to play. It asks before a saved game is replaced, and
// shows a dialog if a file cannot be used.
class Launcher {
public:
    // The references must outlive this object.
    Launcher(const LaunchOptions& options, UserData& user, StateFactory& factory,
             StateManager& states, Frontend& frontend)
        : options_(&options),
          user_(&user),
          factory_(&factory),
          states_(&states),
          frontend_(&frontend) {}

    // Shows the state of the command line. Throws InputError if it cannot.
    void launch(std::unique_ptr<AppState> first);

    void start_game(const ui::StartGame& request);
    void continue_game(const std::string& id);
    void restart();
    void retry_from_checkpoint();
    // Opens a level, a mod, a replay or a save.
    void open_file(const ui::OpenUserFile& request);
    // Returns to the title with these mods. Returns false if they do not load.
    bool switch_mods(const ModList& mods);
    void go_to_title();
    // Shows the title with a new night behind its menu. Unlike go_to_title, it may throw
    // InputError.
    void show_title();
    // Restarts the watched level, so that every edit shows, and leaves the players in the map and
    // at the place where they stand.
    void reload();
    // Returns to the title after the next level of a run, or the rest of a replay, could not be
    // read.
    void abandon(const InputError& error);
    // Returns false if `change` threw InputError, which is then shown to the player.
    bool attempt(const std::function<void()>& change);

private:
    // Returns true if it opened a confirmation dialog, which sends `retry` when accepted.
    bool confirm_replacing(const ui::GameConfig& config, const ui::Request& retry);
    bool is_watched_level(const ui::GameConfig& config) const;
    std::string campaign_id(const ui::GameConfig& config) const;
    void open_mod(const std::filesystem::path& path);
    void open_save(const std::filesystem::path& path, const ui::OpenUserFile& request);
    void enter_saved_game(std::unique_ptr<PlayState> state);

    const LaunchOptions* options_;
    UserData* user_;
    StateFactory* factory_;
    StateManager* states_;
    Frontend* frontend_;

    persistence::RetiredGames game_to_replace_;  // the one that the player was last asked about
    std::string title_error_;                    // the last error in loading the title's level
};

}  // namespace gg::app
