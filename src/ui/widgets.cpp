#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kButtonSize{132.0f, 19.0f};
constexpr float kButtonPitch = 21.0f;

Box button_box(const Menu& menu, std::size_t index) {
    const Vec2 corner =
        menu.top_centre + Vec2{-kButtonSize.x / 2, kButtonPitch * static_cast<float>(index)};
    return {corner, corner + kButtonSize};
}

std::optional<std::size_t> button_at(const Menu& menu, Vec2 point) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        if (contains(button_box(menu, index), point)) return index;
    }
    return std::nullopt;
}

}  // namespace

void dim_frame(const Canvas& canvas, float opacity) {
    canvas.fill({{}, view::kFrameSize}, view::with_opacity(view::kInk, opacity));
}

void draw_bar(const Canvas& canvas, const Box& box, float share, Color color) {
    const Box inside = grown(box, -1.0f);
    const float end = std::lerp(inside.min.x, inside.max.x, std::clamp(share, 0.0f, 1.0f));
    canvas.fill(box, view::kInk);
    canvas.fill(inside, view::kSlateDark);
    canvas.fill({inside.min, {end, inside.max.y}}, color);
    canvas.fill({inside.min, {end, inside.min.y + 1}}, view::mixed(color, view::kWhite, 0.5f));
}

float write_paragraph(const Canvas& canvas, std::string_view text, Vec2 at, float width,
                      const view::TextStyle& style) {
    float height = 0.0f;
    if (text.empty()) return height;
    for (const std::string& line : canvas.font(Face::Small).wrap(text, view::pixel(width))) {
        canvas.write(line, at + Vec2{0.0f, height}, style);
        height += kLineHeight;
    }
    return height;
}

Vec2 paragraph_size(const Canvas& canvas, std::string_view text, float width) {
    Vec2 size;
    if (text.empty()) return size;
    for (const std::string& line : canvas.font(Face::Small).wrap(text, view::pixel(width))) {
        size = {std::max(size.x, canvas.width_of(line)), size.y + kLineHeight};
    }
    return size;
}

Box kept_in_frame(const Box& box) {
    constexpr Vec2 kMargin{2.0f, 2.0f};
    const Vec2 corner =
        view::snapped(clamped(box.min, {kMargin, view::kFrameSize - kMargin - size_of(box)}));
    return {corner, corner + size_of(box)};
}

MenuResult operate(Menu& menu, const Gesture& gesture) {
    const std::size_t before = menu.selected;
    const std::size_t count = menu.text_ids.size();
    const std::optional<std::size_t> pointed = button_at(menu, gesture.pointer);

    if (gesture.kind == Gesture::Up) menu.selected = (before + count - 1) % count;
    if (gesture.kind == Gesture::Down) menu.selected = (before + 1) % count;
    if (gesture.kind == Gesture::Point && pointed) menu.selected = *pointed;
    if (gesture.kind == Gesture::Accept) return {.chosen = menu.selected};
    if (gesture.kind == Gesture::Click) return {.chosen = pointed};
    return {.moved = menu.selected != before};
}

void draw_menu(const Canvas& canvas, const Shown& shown, const Menu& menu) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        const bool selected = index == menu.selected;
        const Box box = button_box(menu, index);
        const Vec2 middle{centre_of(box).x, box.min.y + 6};
        canvas.draw_frame(selected ? "panel.gold" : "panel", box);
        canvas.write(shown.text(menu.text_ids[index]), middle,
                     {.color = selected ? view::kGold : view::kBone,
                      .face = Face::Bold,
                      .align = Align::Centre,
                      .lower = selected ? view::kAmber : view::kBoneShade});
        if (selected)
            canvas.draw_centred({"coin", view::AtTime{shown.moment.ms()}},
                                {box.min.x - 8, centre_of(box).y});
    }
}

}  // namespace gg::ui
