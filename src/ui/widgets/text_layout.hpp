#pragma once

#include "ui/ui_context.hpp"

// Draws text so that it fits its box, in any language and at either text size.
namespace gg::ui {

enum class TextRole { Body, Label, Heading };

inline constexpr render::TextStyle kPlainText{.color = render::kBone,
                                              .lower_color = render::kBoneShade};
inline constexpr render::TextStyle kGoldText{.color = render::kGold, .lower_color = render::kAmber};
inline constexpr render::TextStyle kMutedText{.color = render::kMoonlit};
inline constexpr render::TextStyle kGreyedText{.color = render::kSlate};

constexpr render::TextStyle aligned(render::TextStyle style, Align align) {
    style.align = align;
    return style;
}

// Returns the face for sentences, hints and captions, which depends on the larger text option.
FontFace body_face(const UiContext& ctx);
constexpr float line_height(FontFace face) {
    return face == FontFace::Bold ? 11.0f : 8.0f;
}
float cap_height(const Canvas& canvas, FontFace face);

// Returns the text, cut short if it is wider than `width` in the small face.
std::string shortened(const Canvas& canvas, std::string_view text, float width);

// Draws one line at the role's size. Text that is too long is drawn smaller, and truncated as a
// last resort. The style's face and scale are ignored.
void draw_text_line(const Canvas& canvas, const UiContext& ctx, std::string_view text,
                    const Box& box, TextRole role, render::TextStyle style);

// Like draw_text_line, but wraps the text and centres it vertically.
void draw_text_block(const Canvas& canvas, const UiContext& ctx, std::string_view text,
                     const Box& box, render::TextStyle style);

// Text that has been wrapped and measured, so that a box can be sized to fit it.
struct Paragraph {
    std::vector<std::string> lines{};
    FontFace face = FontFace::Small;
    Vec2 size{};
};

// Empty text gives a paragraph with no lines and zero size.
Paragraph wrap_paragraph(const Canvas& canvas, std::string_view text, float width, FontFace face);
// `at` is the top of the first line, at the side that the style aligns to. The style's face is
// ignored.
void draw_paragraph(const Canvas& canvas, const Paragraph& paragraph, Vec2 at,
                    render::TextStyle style);

}  // namespace gg::ui
