#include "ui/widgets/widgets.hpp"

#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

Box button_box(const ButtonMenu& menu, std::size_t index) {
    constexpr float kGap = 2.0f;
    const Vec2 size = menu.button_size;
    const Vec2 corner =
        menu.top_centre + Vec2{-size.x / 2, (size.y + kGap) * static_cast<float>(index)};
    return {corner, corner + size};
}

}  // namespace

std::optional<std::size_t> button_at(const ButtonMenu& menu, Vec2 point) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        if (contains(button_box(menu, index), point)) return index;
    }
    return std::nullopt;
}

void dim_frame(const Canvas& canvas, float opacity) {
    canvas.fill({{}, render::kFrameSize}, render::with_opacity(render::kInk, opacity));
}

void draw_bar(const Canvas& canvas, const Box& box, float ratio, Color color) {
    const Box inside = inflated(box, -1.0f);
    const float end = std::lerp(inside.min.x, inside.max.x, std::clamp(ratio, 0.0f, 1.0f));
    canvas.fill(box, render::kInk);
    canvas.fill(inside, render::kSlateDark);
    canvas.fill({inside.min, {end, inside.max.y}}, color);
    canvas.fill({inside.min, {end, inside.min.y + 1}}, render::mixed(color, render::kWhite, 0.5f));
}

void draw_ghost_bar(const Canvas& canvas, const Box& box, float ratio, float ghost_ratio,
                    Color color) {
    draw_bar(canvas, box, ratio, color);
    const Box inside = inflated(box, -1.0f);
    const auto column_at = [&](float share) {
        return render::pixel(std::lerp(inside.min.x, inside.max.x, std::clamp(share, 0.0f, 1.0f)));
    };
    for (int column = column_at(ratio); column < column_at(ghost_ratio); ++column) {
        const auto x = static_cast<float>(column);
        canvas.fill({{x, inside.min.y}, {x + 1, inside.max.y}},
                    render::with_opacity(color, column % 2 == 0 ? 0.65f : 0.25f));
    }
}

void draw_icon_tile(const Canvas& canvas, const Box& box, Color rim) {
    const auto fill_rounded = [&](const Box& area, Color color) {
        canvas.fill({area.min + Vec2{1.0f, 0.0f}, area.max - Vec2{1.0f, 0.0f}}, color);
        canvas.fill({area.min + Vec2{0.0f, 1.0f}, area.max - Vec2{0.0f, 1.0f}}, color);
    };
    fill_rounded(box, render::kInk);
    fill_rounded(inflated(box, -1.0f), rim);
    canvas.fill(inflated(box, -2.0f), render::kNight);
}

void draw_selection_mark(const Canvas& canvas, const UiContext& ctx, Vec2 centre) {
    canvas.draw_centred({"coin", render::AtTime{ctx.render_state.time_ms()}}, centre);
}

Box clamp_to_frame(const Box& box) {
    constexpr Vec2 kMargin{2.0f, 2.0f};
    const Vec2 corner =
        render::snapped(clamped(box.min, {kMargin, render::kFrameSize - kMargin - size_of(box)}));
    return {corner, corner + size_of(box)};
}

std::optional<std::size_t> handle_event(ButtonMenu& menu, const UiEvent& event) {
    const std::size_t count = menu.text_ids.size();
    const std::optional<std::size_t> hovered = button_at(menu, event.pointer);

    if (event.kind == UiEvent::Up) menu.selected = wrap_index(menu.selected, -1, count);
    if (event.kind == UiEvent::Down) menu.selected = wrap_index(menu.selected, 1, count);
    if (event.kind == UiEvent::PointerMove && hovered) menu.selected = *hovered;
    if (event.kind == UiEvent::Accept) return menu.selected;
    if (event.kind == UiEvent::Click) return hovered;
    return std::nullopt;
}

void draw_menu(const Canvas& canvas, const UiContext& ctx, const ButtonMenu& menu) {
    for (std::size_t index = 0; index < menu.text_ids.size(); ++index) {
        const bool selected = menu.shows_selection && index == menu.selected;
        render::TextStyle style = selected ? kGoldText : kPlainText;
        if (std::find(menu.greyed.begin(), menu.greyed.end(), index) != menu.greyed.end())
            style = kGreyedText;

        constexpr Vec2 kCoinSpace{15.0f, 0.0f};
        const Box box = button_box(menu, index);
        canvas.draw_nine_slice(selected ? "panel.gold" : "panel", box);
        draw_text_line(canvas, ctx, ctx.text(menu.text_ids[index]),
                       {box.min + kCoinSpace, box.max - kCoinSpace}, TextRole::Label,
                       aligned(style, Align::Centre));
        if (selected) draw_selection_mark(canvas, ctx, {box.min.x + 10, centre_of(box).y});
    }
}

float slider_ratio_at(const Slider& slider, Vec2 point) {
    return std::clamp((point.x - slider.track.min.x) / size_of(slider.track).x, 0.0f, 1.0f);
}

std::optional<float> handle_event(Slider& slider, const UiEvent& event) {
    constexpr float kGrabMargin = 4.0f;
    if (event.kind == UiEvent::Click)
        slider.dragging = contains(inflated(slider.track, kGrabMargin), event.pointer);
    if (event.kind == UiEvent::ClickRelease) slider.dragging = false;
    if (!slider.dragging || !event.is_pointer()) return std::nullopt;
    return slider_ratio_at(slider, event.pointer);
}

void draw_slider(const Canvas& canvas, const Slider& slider, float ratio, bool selected) {
    const Box& track = slider.track;
    draw_bar(canvas, track, ratio, selected ? render::kAmber : render::kStone);
    canvas.draw_centred({"slider.knob"},
                        {std::lerp(track.min.x + 2, track.max.x - 2, std::clamp(ratio, 0.0f, 1.0f)),
                         centre_of(track).y});
}

}  // namespace gg::ui
