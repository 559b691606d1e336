#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "online/invitation_status.hpp"

// What the online menus ask of the app, apart from HostGame. The app opens online_session_screen
// after HostGame and after each request to join.
namespace gg::ui {

// Starts looking for games on the local network. LeaveOnline stops it.
struct BrowseLan {};
struct JoinLanGame {
    online::LanGame game;
    bool as_spectator = false;
};
// Joins with the code on the clipboard.
struct JoinByCode {
    bool as_spectator = false;
};
// Sets this machine's players, one character each. With none it spectates.
struct SetLocalPlayers {
    std::vector<std::string> characters;
    bool is_ready = false;
};
struct SetPaused {
    bool is_paused;
};
struct CopyText {
    std::string text;
};
// Closes the connection. If the online game is on screen, it returns to the title.
struct LeaveOnline {};
// After a failure, saves the confirmed game, and then returns to the title or opens a lobby for it.
struct SaveOnlineGame {
    bool hosts_again;
};

// Only the host makes the rest.
struct StartOnlineGame {};
struct AdmitMember {
    std::int32_t id;
};
// Also declines a member who is waiting. It changes the code, so that the member cannot return.
struct RemoveMember {
    std::int32_t id;
};
// Reads a guest's reply code from the clipboard.
struct PasteReplyCode {};

using OnlineRequest = std::variant<BrowseLan, JoinLanGame, JoinByCode, SetLocalPlayers, SetPaused,
                                   CopyText, LeaveOnline, SaveOnlineGame, StartOnlineGame,
                                   AdmitMember, RemoveMember, PasteReplyCode>;

}  // namespace gg::ui
