#pragma once

#include "ui/shown.hpp"

namespace gg::ui {

// A message for whoever is editing the level, over whatever else is shown.
struct Notice {
    std::string heading_id{};
    std::string text{};
    bool is_error = false;
};

void draw_notice(const Canvas& canvas, const Shown& shown, const Notice& notice);

}  // namespace gg::ui
