#include "ui/lettering.hpp"

#include "core/text.hpp"

namespace gg::ui {
namespace {

struct TextSize {
    Face face;
    int scale;
};
// Smallest first. Their capitals are 5, 7, 10 and 14 px high.
constexpr std::array kTextSizes{TextSize{Face::Small, 1}, TextSize{Face::Bold, 1},
                                TextSize{Face::Small, 2}, TextSize{Face::Bold, 2}};

std::size_t text_size_index(Role role, const Shown& ctx) {
    if (role == Role::Heading) return kTextSizes.size() - 1;
    return (role == Role::Label ? 1 : 0) + (ctx.large_text() ? 1 : 0);
}

// Truncates the text to fit `width` at the smallest size, and appends an ellipsis.
std::string ellipsize(const Canvas& canvas, std::string_view text, float width) {
    constexpr std::string_view kEllipsis = "…";
    std::string prefix;
    for (const char32_t character : decode_utf8(text)) {
        std::string longer = prefix;
        append_utf8(longer, character);
        if (canvas.width_of(longer + std::string(kEllipsis)) > width) break;
        prefix = std::move(longer);
    }
    return prefix + std::string(kEllipsis);
}

float anchor_x(const Box& box, Align align) {
    if (align == Align::Centre) return centre_of(box).x;
    return align == Align::Left ? box.min.x : box.max.x;
}

}  // namespace

Face body_face(const Shown& ctx) {
    return kTextSizes[text_size_index(Role::Body, ctx)].face;
}

float cap_height(const Canvas& canvas, Face face) {
    return static_cast<float>(canvas.font(face).cap_height);
}

void write_line(const Canvas& canvas, const Shown& ctx, std::string_view text, const Box& box,
                Role role, view::TextStyle style) {
    const auto fits = [&](TextSize size) {
        return canvas.width_of(text, size.face) * static_cast<float>(size.scale) <= size_of(box).x;
    };
    std::size_t index = text_size_index(role, ctx);
    while (index > 0 && !fits(kTextSizes[index])) --index;

    style.face = kTextSizes[index].face;
    style.scale = kTextSizes[index].scale;
    // The smallest size is only five pixels high, which is too few for two-tone shading.
    if (index == 0) style.lower.reset();
    const float height = cap_height(canvas, style.face) * static_cast<float>(style.scale);
    const Vec2 at{anchor_x(box, style.align), std::floor(centre_of(box).y - height / 2)};
    canvas.write(fits(kTextSizes[index]) ? text : ellipsize(canvas, text, size_of(box).x), at,
                 style);
}

void write_block(const Canvas& canvas, const Shown& ctx, std::string_view text, const Box& box,
                 view::TextStyle style) {
    const Vec2 space = size_of(box);
    std::vector<std::string> lines;
    std::size_t max_lines = 0;
    for (const Face face : {body_face(ctx), Face::Small}) {
        style.face = face;
        lines = canvas.font(face).wrap(text, view::pixel(space.x));
        max_lines = static_cast<std::size_t>(std::max(1.0f, space.y / line_height(face)));
        if (lines.size() <= max_lines) break;
    }
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.back() = ellipsize(canvas, lines.back(), space.x);
    }

    const float height = line_height(style.face) * static_cast<float>(lines.size() - 1) +
                         cap_height(canvas, style.face);
    write_paragraph(canvas, {std::move(lines), style.face},
                    {anchor_x(box, style.align), std::floor(centre_of(box).y - height / 2)}, style);
}

Paragraph paragraph_of(const Canvas& canvas, std::string_view text, float width, Face face) {
    Paragraph paragraph{.face = face};
    if (text.empty()) return paragraph;
    paragraph.lines = canvas.font(face).wrap(text, view::pixel(width));
    for (const std::string& line : paragraph.lines) {
        paragraph.size.x = std::max(paragraph.size.x, canvas.width_of(line, face));
        paragraph.size.y += line_height(face);
    }
    return paragraph;
}

void write_paragraph(const Canvas& canvas, const Paragraph& paragraph, Vec2 at,
                     view::TextStyle style) {
    style.face = paragraph.face;
    for (const std::string& line : paragraph.lines) {
        canvas.write(line, at, style);
        at.y += line_height(paragraph.face);
    }
}

}  // namespace gg::ui
