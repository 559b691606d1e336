#pragma once

#include "app/states/launcher.hpp"
#include "net/protocol/messages.hpp"

namespace gg::app {

// The parts of the app that online play works with. They must outlive it.
struct OnlineServices {
    const LaunchOptions& options;
    UserData& user;
    StateFactory& factory;
    StateManager& states;
    Launcher& launcher;
    Frontend& frontend;

    void toast(std::string_view text_id, std::initializer_list<Placeholder> blanks = {}) const {
        frontend.toasts.show(states.current().strings().get(text_id, blanks));
    }
};

// This machine as a host or as a guest, from the lobby on. Times are in seconds.
class OnlineRole {
public:
    virtual ~OnlineRole() = default;

    virtual void receive(double now) = 0;
    virtual void flush(double now) = 0;
    // Tells the other machines that this one is leaving. It must not call SDL.
    virtual void close(double now) = 0;

    // Returns true if the current state is this role's game.
    virtual bool shows_game() const = 0;
    // Returns true if no game is being played.
    virtual bool is_in_lobby() const = 0;
    virtual void fill_view(ui::OnlineView& view) const = 0;
    virtual void choose(net::PlayerChoice choice) = 0;
    virtual void pause(net::PauseAction action) = 0;
};

}  // namespace gg::app
