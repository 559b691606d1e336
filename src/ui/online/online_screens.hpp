#pragma once

#include "ui/online/online_text.hpp"
#include "ui/screen.hpp"

// Factory functions for the online menus.
namespace gg::ui {

// Offers to host or to join. Nothing listens or connects until the player chooses one.
std::shared_ptr<Screen> online_screen();
std::shared_ptr<Screen> name_screen();
// Shows whichever stage OnlineView is at, from connecting to the lobby or a failure. It never
// closes itself.
std::shared_ptr<Screen> online_session_screen();
// Lists everyone in the game that is being played.
std::shared_ptr<Screen> online_players_screen();
// Lists the ways in which friends can reach the host, what was tried, and what to do next.
std::shared_ptr<Screen> invite_screen();

}  // namespace gg::ui
