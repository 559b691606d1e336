#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/shown.hpp"

// The few parts that every screen is built from.
namespace gg::ui {

inline constexpr float kLineHeight = 8.0f;                          // of small text
inline constexpr Color kSeeThrough = view::with_opacity({}, 0.8f);  // for panels over the action
inline constexpr Vec2 kFrameCentre = view::kFrameSize / 2;

// What a person just did, in terms that do not depend on the device.
struct Gesture {
    enum Kind {
        Up,
        Down,
        Left,
        Right,
        Accept,
        Back,
        Pause,
        Bag,
        Retry,
        Interrupt,
        Point,
        Click,
        Unclick
    };

    Kind kind = Point;
    PlayerIndex player = 0;
    Vec2 pointer{};       // in the frame
    bool steers = false;  // it came from a key or a stick that also moves her

    bool is_pointer() const { return kind == Point || kind == Click || kind == Unclick; }
};

// For a bar. Of a whole of nothing, it is 0.
template <class Part>
float fraction(Part part, std::int32_t whole) {
    return whole > 0 ? static_cast<float>(part) / static_cast<float>(whole) : 0.0f;
}

void dim_frame(const Canvas& canvas, float opacity);
void draw_bar(const Canvas& canvas, const Box& box, float share, Color color);

// Wrapped to `width`. `at` is as for Canvas::write. Returns the height.
float write_paragraph(const Canvas& canvas, std::string_view text, Vec2 at, float width,
                      const view::TextStyle& style);
// Of the same.
Vec2 paragraph_size(const Canvas& canvas, std::string_view text, float width);

// `box` moved as little as will put it inside the frame.
Box kept_in_frame(const Box& box);

// A column of buttons, one of them selected.
struct Menu {
    std::vector<std::string> text_ids{};
    Vec2 top_centre{};
    Vec2 button_size{132.0f, 19.0f};
    std::size_t selected = 0;
    bool shows_selection = true;
    std::vector<std::size_t> greyed{};
};

struct MenuResult {
    bool moved = false;
    std::optional<std::size_t> chosen{};
};

std::optional<std::size_t> button_at(const Menu& menu, Vec2 point);
MenuResult operate(Menu& menu, const Gesture& gesture);
void draw_menu(const Canvas& canvas, const Shown& shown, const Menu& menu);

// It holds no value of its own: the screen keeps that, as a share from 0 to 1.
struct Slider {
    Box track{};
    bool dragging = false;
};

// The share that the pointer has dragged it to, if it has.
std::optional<float> operate(Slider& slider, const Gesture& gesture);
void draw_slider(const Canvas& canvas, const Slider& slider, float share, bool selected);

}  // namespace gg::ui
