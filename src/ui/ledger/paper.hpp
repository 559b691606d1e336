#pragma once

#include "ui/ui_context.hpp"

// Text and rules in ink, for the ledger's pages and the bill.
namespace gg::ui {

inline constexpr Color kFadedInk{112, 78, 66};
inline constexpr Color kRedInk{150, 38, 50};

inline constexpr render::TextStyle kInkText{.color = render::kNight, .outlined = false};
inline constexpr render::TextStyle kFadedInkText{.color = kFadedInk, .outlined = false};
inline constexpr render::TextStyle kRedInkText{.color = kRedInk, .outlined = false};

// Draws a line along the bottom of `row`.
void draw_paper_rule(const Canvas& canvas, const Box& row, Color color = render::kBoneShade);
// Draws a label at the left of `row`, and a number at its right.
void draw_paper_row(const Canvas& canvas, const UiContext& ctx, const Box& row,
                    std::string_view label, std::int64_t value, render::TextStyle style = kInkText);

// Returns the part of `box` that is `height` tall and starts `top` below its top.
constexpr Box band_of(const Box& box, float top, float height) {
    return {{box.min.x, box.min.y + top}, {box.max.x, box.min.y + top + height}};
}

}  // namespace gg::ui
