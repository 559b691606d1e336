#include "ui/lettering.hpp"

#include "core/text.hpp"

namespace gg::ui {
namespace {

struct TextSize {
    Face face;
    int scale;
};
// From the smallest: capitals 5, 7, 10 and 14 px high.
constexpr std::array kTextSizes{TextSize{Face::Small, 1}, TextSize{Face::Bold, 1},
                                TextSize{Face::Small, 2}, TextSize{Face::Bold, 2}};

std::size_t size_for(Role role, const Shown& shown) {
    if (role == Role::Heading) return kTextSizes.size() - 1;
    return (role == Role::Label ? 1 : 0) + (shown.large_text() ? 1 : 0);
}

// With an ellipsis, in the smallest size.
std::string cut_short(const Canvas& canvas, std::string_view text, float width) {
    constexpr std::string_view kEllipsis = "…";
    std::string kept;
    for (const char32_t character : decode_utf8(text)) {
        std::string longer = kept;
        append_utf8(longer, character);
        if (canvas.width_of(longer + std::string(kEllipsis)) > width) break;
        kept = std::move(longer);
    }
    return kept + std::string(kEllipsis);
}

float x_for(const Box& box, Align align) {
    if (align == Align::Centre) return centre_of(box).x;
    return align == Align::Left ? box.min.x : box.max.x;
}

}  // namespace

Face body_face(const Shown& shown) {
    return kTextSizes[size_for(Role::Body, shown)].face;
}

float cap_height(const Canvas& canvas, Face face) {
    return static_cast<float>(canvas.font(face).cap_height);
}

void write_line(const Canvas& canvas, const Shown& shown, std::string_view text, const Box& box,
                Role role, view::TextStyle style) {
    const auto fits = [&](TextSize size) {
        return canvas.width_of(text, size.face) * static_cast<float>(size.scale) <= size_of(box).x;
    };
    std::size_t index = size_for(role, shown);
    while (index > 0 && !fits(kTextSizes[index])) --index;

    style.face = kTextSizes[index].face;
    style.scale = kTextSizes[index].scale;
    // Five rows are too few to shade.
    if (index == 0) style.lower.reset();
    const float height = cap_height(canvas, style.face) * static_cast<float>(style.scale);
    const Vec2 at{x_for(box, style.align), std::floor(centre_of(box).y - height / 2)};
    canvas.write(fits(kTextSizes[index]) ? text : cut_short(canvas, text, size_of(box).x), at,
                 style);
}

void write_block(const Canvas& canvas, const Shown& shown, std::string_view text, const Box& box,
                 view::TextStyle style) {
    const Vec2 room = size_of(box);
    std::vector<std::string> lines;
    std::size_t most_lines = 0;
    for (const Face face : {body_face(shown), Face::Small}) {
        style.face = face;
        lines = canvas.font(face).wrap(text, view::pixel(room.x));
        most_lines = static_cast<std::size_t>(std::max(1.0f, room.y / line_height(face)));
        if (lines.size() <= most_lines) break;
    }
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.back() = cut_short(canvas, lines.back(), room.x);
    }

    const float height = line_height(style.face) * static_cast<float>(lines.size() - 1) +
                         cap_height(canvas, style.face);
    write_paragraph(canvas, {std::move(lines), style.face},
                    {x_for(box, style.align), std::floor(centre_of(box).y - height / 2)}, style);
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
