#include "ui/widgets.hpp"

#include "ui/lettering.hpp"

namespace gg::ui {
namespace {

Box button_box(const Menu& menu, std::size_t index) {
    constexpr float kGap = 2.0f;
    const Vec2 size = menu.button_size;
    const Vec2 corner =
        menu.top_centre + Vec2{-size.x / 2, (size.y + kGap) * static_cast<float>(index)};
    return {corner, corner + size};
}

}  // namespace

std::optional<std::size_t> button_at(const Menu& menu, Vec2 point) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        if (contains(button_box(menu, index), point)) return index;
    }
    return std::nullopt;
}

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

void draw_selection_mark(const Canvas& canvas, const Shown& ctx, Vec2 centre) {
    canvas.draw_centred({"coin", view::AtTime{ctx.moment.ms()}}, centre);
}

view::Pose hero_pose(PlayerIndex player, std::string_view action, float ms) {
    return view::facing_pose(view::hero_look(player), action, {0.0f, 1.0f}, view::AtTime{ms});
}

Box kept_in_frame(const Box& box) {
    constexpr Vec2 kMargin{2.0f, 2.0f};
    const Vec2 corner =
        view::snapped(clamped(box.min, {kMargin, view::kFrameSize - kMargin - size_of(box)}));
    return {corner, corner + size_of(box)};
}

std::optional<std::size_t> operate(Menu& menu, const Gesture& event) {
    const std::size_t count = menu.text_ids.size();
    const std::optional<std::size_t> hovered = button_at(menu, event.pointer);

    if (event.kind == Gesture::Up) menu.selected = wrapped(menu.selected, -1, count);
    if (event.kind == Gesture::Down) menu.selected = wrapped(menu.selected, 1, count);
    if (event.kind == Gesture::Point && hovered) menu.selected = *hovered;
    if (event.kind == Gesture::Accept) return menu.selected;
    if (event.kind == Gesture::Click) return hovered;
    return std::nullopt;
}

void draw_menu(const Canvas& canvas, const Shown& ctx, const Menu& menu) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        const bool selected = menu.shows_selection && index == menu.selected;
        view::TextStyle style = selected ? kGoldText : kPlainText;
        if (std::find(menu.greyed.begin(), menu.greyed.end(), index) != menu.greyed.end())
            style = kGreyedText;

        constexpr Vec2 kCoinSpace{15.0f, 0.0f};
        const Box box = button_box(menu, index);
        canvas.draw_frame(selected ? "panel.gold" : "panel", box);
        write_line(canvas, ctx, ctx.text(menu.text_ids[index]),
                   {box.min + kCoinSpace, box.max - kCoinSpace}, Role::Label,
                   aligned(style, Align::Centre));
        if (selected) draw_selection_mark(canvas, ctx, {box.min.x + 10, centre_of(box).y});
    }
}

float share_at(const Slider& slider, Vec2 point) {
    return std::clamp((point.x - slider.track.min.x) / size_of(slider.track).x, 0.0f, 1.0f);
}

std::optional<float> operate(Slider& slider, const Gesture& event) {
    constexpr float kGrabMargin = 4.0f;
    if (event.kind == Gesture::Click)
        slider.dragging = contains(grown(slider.track, kGrabMargin), event.pointer);
    if (event.kind == Gesture::Unclick) slider.dragging = false;
    if (!slider.dragging || !event.is_pointer()) return std::nullopt;
    return share_at(slider, event.pointer);
}

void draw_slider(const Canvas& canvas, const Slider& slider, float share, bool selected) {
    const Box& track = slider.track;
    draw_bar(canvas, track, share, selected ? view::kAmber : view::kStone);
    canvas.draw_centred({"slider.knob"},
                        {std::lerp(track.min.x + 2, track.max.x - 2, std::clamp(share, 0.0f, 1.0f)),
                         centre_of(track).y});
}

}  // namespace gg::ui
