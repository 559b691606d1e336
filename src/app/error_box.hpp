#pragma once

#include <string>

namespace gg::app {

// For someone who started the game from a desktop, and so sees no terminal. It returns when she
// has closed the box, or at once if there is no display.
void show_error_box(const std::string& message);

}  // namespace gg::app
