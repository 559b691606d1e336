#pragma once

#include <vector>

#include "ui/ui_context.hpp"

// The panel of each conversation. It keeps clear of the speaker and the listener.
namespace gg::ui {

void draw_dialogue(const Canvas& canvas, const UiContext& ctx);
void add_dialogue_areas(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& areas);

}  // namespace gg::ui
