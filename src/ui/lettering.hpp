#pragma once

#include "ui/shown.hpp"

// Text that fits the room it is given, in any language and at either size.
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

// The face of sentences, hints and captions, which the larger text option changes.
Face body_face(const Shown& shown);
constexpr float line_height(Face face) {
    return face == Face::Bold ? 11.0f : 8.0f;
}
float cap_height(const Canvas& canvas, Face face);

// One line, in the role's size. If it is too long it is set smaller, and in the end cut short.
// The style's own face and scale are ignored.
void write_line(const Canvas& canvas, const Shown& shown, std::string_view text, const Box& box,
                Role role, view::TextStyle style);

// The same for sentences, wrapped, and centred from top to bottom.
void write_block(const Canvas& canvas, const Shown& shown, std::string_view text, const Box& box,
                 view::TextStyle style);

// Sentences that are wrapped before there is a box for them, so that one can be made to fit.
struct Paragraph {
    std::vector<std::string> lines{};
    Face face = Face::Small;
    Vec2 size{};
};

// Of no lines and no size if the text is empty.
Paragraph paragraph_of(const Canvas& canvas, std::string_view text, float width, Face face);
// `at` is as for Canvas::write. The style's own face is ignored.
void write_paragraph(const Canvas& canvas, const Paragraph& paragraph, Vec2 at,
                     view::TextStyle style);

}  // namespace gg::ui
