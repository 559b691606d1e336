#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/failure.hpp"
#include "net/roster.hpp"
#include "online/invitation_status.hpp"

namespace gg::ui {

enum class OnlineStage {
    Browsing,         // it is looking for games on the local network
    Connecting,       // no host has answered yet
    AwaitingConsent,  // the host has been asked to admit this machine
    Lobby,
    Downloading,
    Playing,
    Reconnecting,  // the game is on screen, but the host has fallen silent
    Failed,
};

// What the menus and the HUD show of online play. The app fills it in.
struct OnlineView {
    OnlineStage stage = OnlineStage::Browsing;
    bool is_host = false;
    std::int32_t member = kHostMachine;  // this machine's id in the roster
    net::Roster roster{};
    std::string version{};  // this machine's

    std::vector<online::LanGame> lan_games{};  // while browsing
    online::InvitationStatus invitation{};     // the host's
    // A guest's code for the host to paste. It appears once a code has gone unanswered for a while.
    std::string reply_code{};
    float seconds_waited = 0.0f;  // in this stage
    float downloaded = 0.0f;      // from 0 to 1

    bool has_game = false;    // the game on screen is the online one
    bool is_lagging = false;  // prediction has stopped to wait for the host
    bool can_pause = false;
    std::optional<net::Failure> failure{};
    bool can_save = false;  // after a failure: the confirmed game can be saved and hosted again
};

}  // namespace gg::ui
