#pragma once

#include "ui/widgets/page.hpp"

namespace gg::ui {

// Makes the lobby, or during a game the Players page: everyone's names beside what this machine
// can do. `ctx.online` must be set.
Page roster_page(const UiContext& ctx);
// Makes the row with which the host copies the code. It is disabled until there is one.
ListRow copy_code_row(const UiContext& ctx);
// Makes the page for an online screen that has outlasted its connection.
Page closed_page(const UiContext& ctx);

}  // namespace gg::ui
