#pragma once

#include <string>

namespace gg::app {

// Shows an error to a user who started the game from a desktop and has no terminal. Returns when
// the box is closed, or at once if there is no display.
void show_error_box(const std::string& message);

}  // namespace gg::app
