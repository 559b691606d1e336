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

// A line or two for the player, which goes away by itself.
struct Toast {
    std::string text{};
    float seconds_left = 5.0f;
    bool is_status = false;  // the next such one makes it out of date
};

void draw_toast(const Canvas& canvas, const Shown& shown, const Toast& toast);

}  // namespace gg::ui
