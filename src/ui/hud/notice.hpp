#pragma once

#include "ui/ui_context.hpp"

namespace gg::ui {

// A message for the designer who is editing the level, drawn on top of everything else.
struct EditorNotice {
    std::string heading_id{};
    std::string text{};
    bool is_error = false;
};

void draw_notice(const Canvas& canvas, const UiContext& ctx, const EditorNotice& notice);

// A short message for the player that disappears by itself.
struct Toast {
    std::string text{};
    float seconds_left = 5.0f;
    bool is_status = false;  // the next status toast replaces it
};

void draw_toast(const Canvas& canvas, const UiContext& ctx, const Toast& toast);

}  // namespace gg::ui
