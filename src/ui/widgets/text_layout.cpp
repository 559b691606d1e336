#include "ui/widgets/text_layout.hpp"

#include "core/text.hpp"

namespace gg::ui {
namespace {

struct TextSize {
    FontFace face;
    int scale;
};
// Smallest first. Their capitals are 5, 7, 10 and 14 px high.
constexpr std::array kTextSizes{TextSize{FontFace::Small, 1}, TextSize{FontFace::Bold, 1},
                                TextSize{FontFace::Small, 2}, TextSize{FontFace::Bold, 2}};

std::size_t text_size_index(TextRole role, const UiContext& ctx) {
    if (role == TextRole::Heading) return kTextSizes.size() - 1;
    return (role == TextRole::Label ? 1 : 0) + (ctx.large_text() ? 1 : 0);
}

// Truncates the text to fit `width` at the smallest size, and appends an ellipsis.
std::string ellipsize(const Canvas& canvas, std::string_view text, float width) {
    constexpr std::string_view kEllipsis = "…";
    std::string prefix;
    for (const char32_t character : decode_utf8(text)) {
        std::string longer = prefix;
        append_utf8(longer, character);
        if (canvas.text_width(longer + std::string(kEllipsis)) > width) break;
        prefix = std::move(longer);
    }
    return prefix + std::string(kEllipsis);
}

float anchor_x(const Box& box, Align align) {
    if (align == Align::Centre) return centre_of(box).x;
    return align == Align::Left ? box.min.x : box.max.x;
}

}  // namespace

FontFace body_face(const UiContext& ctx) {
    return kTextSizes[text_size_index(TextRole::Body, ctx)].face;
}

float cap_height(const Canvas& canvas, FontFace face) {
    return static_cast<float>(canvas.font(face).cap_height);
}

std::string shortened(const Canvas& canvas, std::string_view text, float width) {
    return canvas.text_width(text) <= width ? std::string(text) : ellipsize(canvas, text, width);
}

void draw_text_line(const Canvas& canvas, const UiContext& ctx, std::string_view text,
                    const Box& box, TextRole role, render::TextStyle style) {
    const auto fits = [&](TextSize size) {
        return canvas.text_width(text, size.face) * static_cast<float>(size.scale) <=
               size_of(box).x;
    };
    std::size_t index = text_size_index(role, ctx);
    while (index > 0 && !fits(kTextSizes[index])) --index;

    style.face = kTextSizes[index].face;
    style.scale = kTextSizes[index].scale;
    // The smallest size is only five pixels high, which is too few for two-tone shading.
    if (index == 0) style.lower_color.reset();
    const float height = cap_height(canvas, style.face) * static_cast<float>(style.scale);
    const Vec2 at{anchor_x(box, style.align), std::floor(centre_of(box).y - height / 2)};
    canvas.draw_text(fits(kTextSizes[index]) ? text : ellipsize(canvas, text, size_of(box).x), at,
                     style);
}

void draw_text_block(const Canvas& canvas, const UiContext& ctx, std::string_view text,
                     const Box& box, render::TextStyle style) {
    const Vec2 space = size_of(box);
    std::vector<std::string> lines;
    std::size_t max_lines = 0;
    for (const FontFace face : {body_face(ctx), FontFace::Small}) {
        style.face = face;
        lines = canvas.font(face).wrap(text, render::pixel(space.x));
        max_lines = static_cast<std::size_t>(std::max(1.0f, space.y / line_height(face)));
        if (lines.size() <= max_lines) break;
    }
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.back() = ellipsize(canvas, lines.back(), space.x);
    }

    const float height = line_height(style.face) * static_cast<float>(lines.size() - 1) +
                         cap_height(canvas, style.face);
    draw_paragraph(canvas, {std::move(lines), style.face},
                   {anchor_x(box, style.align), std::floor(centre_of(box).y - height / 2)}, style);
}

Paragraph wrap_paragraph(const Canvas& canvas, std::string_view text, float width, FontFace face) {
    Paragraph paragraph{.face = face};
    if (text.empty()) return paragraph;
    paragraph.lines = canvas.font(face).wrap(text, render::pixel(width));
    for (const std::string& line : paragraph.lines) {
        paragraph.size.x = std::max(paragraph.size.x, canvas.text_width(line, face));
        paragraph.size.y += line_height(face);
    }
    return paragraph;
}

void draw_paragraph(const Canvas& canvas, const Paragraph& paragraph, Vec2 at,
                    render::TextStyle style) {
    style.face = paragraph.face;
    for (const std::string& line : paragraph.lines) {
        canvas.draw_text(line, at, style);
        at.y += line_height(paragraph.face);
    }
}

}  // namespace gg::ui
