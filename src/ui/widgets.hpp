#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/shown.hpp"

// The few parts that every screen is built from.
namespace gg::ui {

inline constexpr float kLineHeight = 8.0f;  // of small text
inline constexpr Vec2 kFrameCentre = view::kFrameSize / 2;

// What a person just did, in terms that do not depend on the device.
struct Gesture {
    enum Kind { Up, Down, Left, Right, Accept, Back, Pause, Retry, Point, Click, Unclick };

    Kind kind = Point;
    PlayerIndex player = 0;
    Vec2 pointer{};  // in the frame
};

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
    std::size_t selected = 0;
};

struct MenuResult {
    bool moved = false;
    std::optional<std::size_t> chosen{};
};

MenuResult operate(Menu& menu, const Gesture& gesture);
void draw_menu(const Canvas& canvas, const Shown& shown, const Menu& menu);

}  // namespace gg::ui
