#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/ui_context.hpp"
#include "ui/ui_event.hpp"

// The basic widgets and drawing helpers that screens are built from.
namespace gg::ui {

inline constexpr Color kTranslucent = render::with_opacity({}, 0.8f);  // for panels over the action
inline constexpr Vec2 kFrameCentre = render::kFrameSize / 2;

using render::fraction;

// Returns `index` plus `step`, wrapped round to stay below `count`.
constexpr std::size_t wrap_index(std::size_t index, std::int32_t step, std::size_t count) {
    return (index + count + step) % count;
}

void dim_frame(const Canvas& canvas, float opacity);
void draw_bar(const Canvas& canvas, const Box& box, float ratio, Color color);
// Draws a bar with a hatched part from `ratio` to `ghost_ratio`, for what is within reach.
void draw_ghost_bar(const Canvas& canvas, const Box& box, float ratio, float ghost_ratio,
                    Color color);
// Draws the backing of an icon. Its rim is thinner than a panel's, so tiles can be packed closely.
void draw_icon_tile(const Canvas& canvas, const Box& box, Color rim = render::kSlate);
// Draws the coin that marks the selected item, so that selection is not shown by colour alone.
void draw_selection_mark(const Canvas& canvas, const UiContext& ctx, Vec2 centre);

// Moves `box` by the smallest amount that puts it inside the frame.
Box clamp_to_frame(const Box& box);

// A column of buttons, one of them selected.
struct ButtonMenu {
    std::vector<std::string> text_ids{};
    Vec2 top_centre{};
    Vec2 button_size{132.0f, 19.0f};
    std::size_t selected = 0;
    bool shows_selection = true;
    std::vector<std::size_t> greyed{};
};

std::optional<std::size_t> button_at(const ButtonMenu& menu, Vec2 point);
// Returns the button that was pressed, if any.
std::optional<std::size_t> handle_event(ButtonMenu& menu, const UiEvent& event);
void draw_menu(const Canvas& canvas, const UiContext& ctx, const ButtonMenu& menu);

// A slider does not store its value. The screen keeps that, as a ratio from 0 to 1.
struct Slider {
    Box track{};
    bool dragging = false;
};

float slider_ratio_at(const Slider& slider, Vec2 point);
// Returns the new ratio if the event drags the slider.
std::optional<float> handle_event(Slider& slider, const UiEvent& event);
void draw_slider(const Canvas& canvas, const Slider& slider, float ratio, bool selected);

}  // namespace gg::ui
