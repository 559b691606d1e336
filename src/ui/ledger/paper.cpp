#include "ui/ledger/paper.hpp"

#include "ui/widgets/text_layout.hpp"

namespace gg::ui {

void draw_paper_rule(const Canvas& canvas, const Box& row, Color color) {
    canvas.fill({{row.min.x, row.max.y - 1}, row.max}, color);
}

void draw_paper_row(const Canvas& canvas, const UiContext& ctx, const Box& row,
                    std::string_view label, std::int64_t value, render::TextStyle style) {
    const std::string number = ctx.number(value);
    const float split = row.max.x - canvas.text_width(number, FontFace::Bold) - 2;
    draw_text_line(canvas, ctx, label, {row.min, {split - 2, row.max.y}}, TextRole::Body, style);
    draw_text_line(canvas, ctx, number, {{split, row.min.y}, row.max}, TextRole::Label,
                   aligned(style, Align::Right));
    draw_paper_rule(canvas, row);
}

}  // namespace gg::ui
