#include "ui/widgets/list.hpp"

#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr float kScrollbarWidth = 7.0f;
constexpr float kArrowWidth = 13.0f;

// Works out which rows are visible, and where.
struct ListLayout {
    ListLayout(const ListWidget& list, const ListRows& rows, const UiContext& ctx)
        : area(list.area),
          pitch(list.pitch.value_or(row_height(ctx))),
          count(rows.size()),
          visible(std::min(count, static_cast<std::size_t>(size_of(area).y / pitch))),
          selected(std::min(list.selected, count - 1)),
          // The selected row is always visible, even if the rows or their height have just changed.
          first(std::clamp(std::min(list.first_visible, count - visible),
                           selected + 1 - std::min(visible, selected + 1), selected)) {}

    bool scrolls() const { return visible < count; }
    Box scrollbar() const { return {{area.max.x - kScrollbarWidth, area.min.y}, area.max}; }
    Box row(std::size_t index) const {
        const float top = area.min.y + pitch * static_cast<float>(index - first);
        return {{area.min.x, top},
                {area.max.x - (scrolls() ? kScrollbarWidth : 0.0f), top + pitch}};
    }
    std::optional<std::size_t> row_at(Vec2 point) const {
        for (std::size_t index = first; index < first + visible; ++index) {
            if (contains(row(index), point)) return index;
        }
        return std::nullopt;
    }

    Box area;
    float pitch;
    std::size_t count;
    std::size_t visible;
    std::size_t selected;
    std::size_t first;
};

// Returns the right part of a row, which holds its value.
Box value_box(const Box& row, bool is_short = false) {
    const float width_ratio = is_short ? 0.25f : 0.5f;
    return {{std::floor(row.max.x - size_of(row).x * width_ratio), row.min.y},
            {row.max.x - 5, row.max.y}};
}

Slider row_slider(const Box& row) {
    constexpr float kNumberWidth = 44.0f;
    const Box box = value_box(row);
    const float top = std::floor(centre_of(box).y) - 3;
    return {{{box.min.x + 4, top}, {box.max.x - kNumberWidth, top + 5}}};
}

Box cell_box(const Box& row, std::size_t cell, std::size_t count) {
    const Box box = value_box(row);
    const float width = std::floor(size_of(box).x / static_cast<float>(count));
    const float left = box.min.x + width * static_cast<float>(cell);
    return {{left, box.min.y}, {left + width, box.max.y}};
}

Requests with_sound(std::string sound, Requests requests) {
    requests.insert(requests.begin(), PlayUiSound{std::move(sound)});
    return requests;
}

Requests select_row(ListWidget& list, std::size_t index) {
    if (std::exchange(list.selected, index) == index) return {};
    return {PlayUiSound{"menu.move"}};
}

void scroll_to(ListWidget& list, const ListLayout& layout, float first) {
    list.first_visible = static_cast<std::size_t>(
        std::clamp(std::round(first), 0.0f, static_cast<float>(layout.count - layout.visible)));
    list.selected =
        std::clamp(list.selected, list.first_visible, list.first_visible + layout.visible - 1);
}

Requests press_row(const ListWidget& list, const ListRow& row, std::int32_t step) {
    if (row.is_disabled) return {PlayUiSound{"menu.refuse"}};
    if (row.on_press) return with_sound("menu.accept", row.on_press(list.cell));
    if (row.on_step && !row.on_slide) return with_sound("menu.move", row.on_step(step));
    return {};
}

Requests step_sideways(ListWidget& list, const ListRow& row, std::int32_t step) {
    if (row.on_step) return with_sound("menu.move", row.on_step(step));
    if (row.cells.empty()) return {};
    list.cell = wrap_index(list.cell, step, row.cells.size());
    return {PlayUiSound{"menu.move"}};
}

Requests update_drag(ListWidget& list, const ListRows& rows, const ListLayout& layout,
                     Vec2 pointer) {
    if (list.drag == ListWidget::DragTarget::Scrollbar) {
        const float ratio = (pointer.y - layout.area.min.y) / size_of(layout.area).y;
        scroll_to(
            list, layout,
            ratio * static_cast<float>(layout.count) - static_cast<float>(layout.visible) / 2);
        return {};
    }
    const ListRow& row = rows[list.selected];
    if (!row.on_slide) return {};
    return row.on_slide(slider_ratio_at(row_slider(layout.row(list.selected)), pointer));
}

Requests handle_list_pointer(ListWidget& list, const ListRows& rows, const ListLayout& layout,
                             const UiEvent& event) {
    const Vec2 pointer = event.pointer;
    const bool is_click = event.kind == UiEvent::Click;
    if (event.kind == UiEvent::ClickRelease) {
        const bool was_sliding = std::exchange(list.drag, ListWidget::DragTarget::None) ==
                                 ListWidget::DragTarget::Slider;
        // Play a sound on release, so that the player hears the new volume.
        return was_sliding ? Requests{PlayUiSound{"menu.move"}} : Requests{};
    }
    if (is_click && layout.scrolls() && contains(layout.scrollbar(), pointer))
        list.drag = ListWidget::DragTarget::Scrollbar;
    if (list.drag != ListWidget::DragTarget::None) return update_drag(list, rows, layout, pointer);

    const std::optional<std::size_t> index = layout.row_at(pointer);
    if (!index) return {};
    const ListRow& row = rows[*index];
    const Box box = layout.row(*index);
    for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
        if (contains(cell_box(box, cell, row.cells.size()), pointer)) list.cell = cell;
    }
    Requests requests = select_row(list, *index);
    if (!is_click) return requests;

    const Box value = value_box(box);
    if (row.on_slide && contains(value, pointer)) {
        list.drag = ListWidget::DragTarget::Slider;
        return update_drag(list, rows, layout, pointer);
    }
    const bool on_left_arrow =
        contains(value, pointer) && pointer.x < value.min.x + 2 * kArrowWidth;
    return press_row(list, row, on_left_arrow ? -1 : 1);
}

void draw_cells(const Canvas& canvas, const UiContext& ctx, const ListRow& row, const Box& box,
                std::optional<std::size_t> selected) {
    constexpr float kWarningWidth = 6.0f;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const BindingCell& cell = row.cells[index];
        const Box cell_area = cell_box(box, index, row.cells.size());
        if (index == selected) canvas.draw_nine_slice("panel.gold", cell_area);
        if (cell.binding.kind == settings::Binding::None) {
            draw_text_line(canvas, ctx, ctx.text("cap.none"), cell_area, TextRole::Body,
                           aligned(kGreyedText, Align::Centre));
            continue;
        }
        const InputGlyph glyph = glyph_of(canvas, ctx, cell.binding);
        const bool fits =
            glyph_width(canvas, glyph, body_face(ctx)) + 2 * kWarningWidth <= size_of(cell_area).x;
        const FontFace face = fits ? body_face(ctx) : FontFace::Small;
        const Vec2 half{glyph_width(canvas, glyph, face) / 2, 0.0f};
        draw_glyph(canvas, glyph, face, centre_of(cell_area) - half);
        if (cell.conflicts) {
            canvas.draw_text("!", centre_of(cell_area) + half + Vec2{2.0f, -4.0f},
                             {.color = render::kRed, .face = FontFace::Bold});
        }
    }
}

void draw_checkbox(const Canvas& canvas, Vec2 centre, bool checked) {
    const Box box = box_around(render::snapped(centre), {5.0f, 5.0f});
    canvas.fill(box, render::kStone);
    canvas.fill(inflated(box, -1.0f), render::kInk);
    if (checked) canvas.fill(inflated(box, -2.0f), render::kGold);
}

void draw_value(const Canvas& canvas, const UiContext& ctx, const ListRow& row, const Box& box,
                bool selected) {
    const render::TextStyle style = selected ? kGoldText : kMutedText;
    Box value = value_box(box, row.has_short_value);
    if (row.on_slide) {
        const Slider slider = row_slider(box);
        draw_slider(canvas, slider, row.ratio, selected);
        value.min.x = slider.track.max.x + 4;
        draw_text_line(canvas, ctx, row.value, value, TextRole::Label,
                       aligned(style, Align::Right));
    } else if (row.on_step) {
        const float middle = centre_of(value).y;
        const Color tint = selected ? Color{} : render::with_opacity({}, 0.3f);
        canvas.draw({.sprite = "arrow", .frame = render::AtDirection{{-1, 0}}, .tint = tint},
                    {value.min.x + kArrowWidth / 2, middle});
        canvas.draw({.sprite = "arrow", .frame = render::AtDirection{{1, 0}}, .tint = tint},
                    {value.max.x - kArrowWidth / 2, middle});
        value.min.x += kArrowWidth;
        value.max.x -= kArrowWidth;
        draw_text_line(canvas, ctx, row.value, value, TextRole::Label,
                       aligned(style, Align::Centre));
    } else {
        value.max.x -= 2;
        draw_text_line(canvas, ctx, row.value, value, TextRole::Body, aligned(style, Align::Right));
    }
}

void draw_row(const Canvas& canvas, const UiContext& ctx, const ListWidget& list,
              const ListRow& row, const Box& box, bool selected) {
    constexpr float kMarginWidth = 21.0f;
    if (selected) canvas.draw_nine_slice(row.cells.empty() ? "panel.gold" : "panel", box);

    const Vec2 margin{box.min.x + kMarginWidth / 2 + 1, centre_of(box).y};
    if (row.checked) {
        draw_checkbox(canvas, margin, *row.checked);
    } else if (!row.icon.empty()) {
        canvas.draw_centred({.sprite = row.icon, .fallback = row.fallback_icon}, margin);
    } else if (selected) {
        draw_selection_mark(canvas, ctx, margin);
    }

    const bool has_value = !row.value.empty() || !row.cells.empty();
    const float end = box.max.x - (list.centred ? kMarginWidth : kArrowWidth / 2);
    const Box label{{box.min.x + kMarginWidth + 1, box.min.y},
                    {has_value ? value_box(box, row.has_short_value).min.x - 2 : end, box.max.y}};
    render::TextStyle style = selected ? kGoldText : kPlainText;
    if (row.is_disabled) style = {.color = render::kStone};
    draw_text_line(canvas, ctx, row.label, label, TextRole::Label,
                   aligned(style, list.centred ? Align::Centre : Align::Left));
    if (!row.value.empty()) draw_value(canvas, ctx, row, box, selected);
    draw_cells(canvas, ctx, row, box, selected ? std::optional(list.cell) : std::nullopt);
}

void draw_scrollbar(const Canvas& canvas, const ListLayout& layout) {
    const Box track = inflated(layout.scrollbar(), -2.0f);
    const auto y_of = [&](std::size_t index) {
        return std::lerp(track.min.y, track.max.y,
                         static_cast<float>(index) / static_cast<float>(layout.count));
    };
    const float top = std::min(y_of(layout.first), track.max.y - kScrollbarWidth);
    const float bottom = std::max(y_of(layout.first + layout.visible), top + kScrollbarWidth);
    canvas.fill(track, render::kInk);
    canvas.fill({{track.min.x, top}, {track.max.x, bottom}}, render::kStone);
}

}  // namespace

ListRow button_row(std::string label, Requests requests, std::string help) {
    return {
        .label = std::move(label),
        .help = std::move(help),
        .on_press = [requests = std::move(requests)](std::size_t /*cell*/) { return requests; }};
}

ListRow link_row(std::string label, std::function<std::shared_ptr<Screen>()> open,
                 std::string help) {
    return {.label = std::move(label),
            .help = std::move(help),
            .on_press = [open = std::move(open)](std::size_t /*cell*/) {
                return Requests{OpenScreen{open()}};
            }};
}

float row_height(const UiContext& ctx) {
    return ctx.large_text() ? 18.0f : 16.0f;
}

Requests handle_event(ListWidget& list, const ListRows& rows, const UiEvent& event,
                      const UiContext& ctx) {
    if (rows.empty()) return {};
    const ListLayout layout(list, rows, ctx);
    list.selected = layout.selected;
    list.first_visible = layout.first;
    if (event.is_pointer()) return handle_list_pointer(list, rows, layout, event);

    const ListRow& row = rows[list.selected];
    switch (event.kind) {
        case UiEvent::Up:
            return select_row(list, wrap_index(list.selected, -1, rows.size()));
        case UiEvent::Down:
            return select_row(list, wrap_index(list.selected, 1, rows.size()));
        case UiEvent::Page:
            return select_row(
                list, event.amount < 0 ? list.selected - std::min(list.selected, layout.visible)
                                       : std::min(list.selected + layout.visible, rows.size() - 1));
        case UiEvent::Scroll:
            scroll_to(list, layout,
                      static_cast<float>(layout.first) + static_cast<float>(event.amount));
            return {};
        case UiEvent::Left:
            return step_sideways(list, row, -1);
        case UiEvent::Right:
            return step_sideways(list, row, 1);
        case UiEvent::Accept:
            return press_row(list, row, 1);
        default:
            return {};
    }
}

void draw_list(const Canvas& canvas, const UiContext& ctx, const ListWidget& list,
               const ListRows& rows) {
    if (rows.empty()) return;
    const ListLayout layout(list, rows, ctx);
    for (std::size_t index = layout.first; index < layout.first + layout.visible; ++index)
        draw_row(canvas, ctx, list, rows[index], layout.row(index), index == layout.selected);
    if (layout.scrolls()) draw_scrollbar(canvas, layout);
}

std::string selected_help(const ListWidget& list, const ListRows& rows) {
    if (rows.empty()) return {};
    const ListRow& row = rows[std::min(list.selected, rows.size() - 1)];
    return list.cell < row.cells.size() ? row.cells[list.cell].help : row.help;
}

}  // namespace gg::ui
