#pragma once

#include "ui/ui_context.hpp"

// The look of printed paper, for the receipt and the obituaries.
namespace gg::ui {

constexpr render::TextStyle printed(Align align, Color color = render::kNight) {
    return {.color = color, .align = align, .outlined = false};
}

// Draws a strip of paper with both ends torn off.
void draw_paper(const Canvas& canvas, const Box& paper);

}  // namespace gg::ui
