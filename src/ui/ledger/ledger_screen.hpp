#pragma once

#include "ui/screen.hpp"

namespace gg::ui {

// Shows the profile's achievements, finds, debt and records as an open book.
std::shared_ptr<Screen> ledger_screen();

}  // namespace gg::ui
