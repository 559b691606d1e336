#pragma once

#include <iostream>
#include <memory>
#include <string>

#include "app/states/play_state.hpp"
#include "app/states/title_state.hpp"
#include "app/user_data.hpp"
#include "editor/check/name_warnings.hpp"

namespace gg::app {

// Owns the current AppState, switches to another, and keeps the frontend's screens, menu data and
// messages in step with it.
class StateManager final : private GameListener {
public:
    // The references must outlive this object. There is no state until switch_to has succeeded.
    StateManager(Frontend& frontend, UserData& user, std::int32_t title_players)
        : frontend_(&frontend), user_(&user), title_players_(title_players) {}

    // Saves the current state and replaces it. If it throws InputError, nothing has changed.
    void switch_to(std::shared_ptr<AppState> next,
                   Presentation::Reload reload = Presentation::Reload::IfModsChanged);

    AppState& current() const { return *state_; }
    // These return null unless the current state is of that kind.
    PlayState* play() const { return dynamic_cast<PlayState*>(state_.get()); }
    TitleState* title() const { return dynamic_cast<TitleState*>(state_.get()); }

    // Opening a menu saves the game.
    void open_screen(std::shared_ptr<ui::Screen> screen);
    // Reports a problem on standard error, and in a dialog at the title or a toast during a game.
    void show_message(const std::string& text_id, const std::string& detail);
    // Reports the problems of saving and recording that have arisen since the last call.
    void show_storage_notices();

    void refresh_menu_data();
    // Saves the game, and merges what other instances have written. Returns true if everything is
    // on disk.
    bool sync_profile();
    // Saves everything and waits for it. Returns true if it was all written. It does not call SDL.
    bool close();

private:
    void on_next_level(const Simulation& /*simulation*/) override { show_level_warnings(); }
    void after_step(const Simulation& simulation, const Input& input,
                    const Events& events) override;
    void show_level_warnings();
    std::vector<persistence::StorageNotice> take_notices();

    Frontend* frontend_;
    UserData* user_;
    std::int32_t title_players_;
    std::shared_ptr<AppState> state_;  // a guest's lasts through the lobbies between its games
    check::NameWarnings name_warnings_{std::cerr};
};

}  // namespace gg::app
