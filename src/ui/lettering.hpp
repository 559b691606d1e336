#pragma once

#include "ui/shown.hpp"

// Draws text so that it fits its box, in any language and at either text size.
namespace gg::ui {

enum class Role { Body, Label, Heading };

inline constexpr view::TextStyle kPlainText{.color = view::kBone, .lower = view::kBoneShade};
inline constexpr view::TextStyle kGoldText{.color = view::kGold, .lower = view::kAmber};
inline constexpr view::TextStyle kQuietText{.color = view::kMoonlit};
inline constexpr view::TextStyle kGreyedText{.color = view::kSlate};

constexpr view::TextStyle aligned(view::TextStyle style, Align align) {
    style.align = align;
    return style;
}

// Returns the face for sentences, hints and captions, which depends on the larger text option.
Face body_face(const Shown& ctx);
constexpr float line_height(Face face) {
    return face == Face::Bold ? 11.0f : 8.0f;
}
float cap_height(const Canvas& canvas, Face face);

// Draws one line at the role's size. Text that is too long is drawn smaller, and truncated as a
// last resort. The style's face and scale are ignored.
void write_line(const Canvas& canvas, const Shown& ctx, std::string_view text, const Box& box,
                Role role, view::TextStyle style);

// Like draw_text_line, but wraps the text and centres it vertically.
void write_block(const Canvas& canvas, const Shown& ctx, std::string_view text, const Box& box,
                 view::TextStyle style);

// Text that has been wrapped and measured, so that a box can be sized to fit it.
struct Paragraph {
    std::vector<std::string> lines{};
    Face face = Face::Small;
    Vec2 size{};
};

// Empty text gives a paragraph with no lines and zero size.
Paragraph paragraph_of(const Canvas& canvas, std::string_view text, float width, Face face);
// `at` is the top of the first line, at the side that the style aligns to. The style's face is
// ignored.
void write_paragraph(const Canvas& canvas, const Paragraph& paragraph, Vec2 at,
                     view::TextStyle style);

}  // namespace gg::ui
