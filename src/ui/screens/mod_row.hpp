#pragma once

#include "ui/widgets/list.hpp"

namespace gg::ui {

// Makes the row that switches a mod on, with the mods that it requires, or off, with the mods that
// require it. The row must not outlive the context's settings and menu data.
ListRow mod_row(const MenuMod& mod, const UiContext& ctx);

}  // namespace gg::ui
