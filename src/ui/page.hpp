#pragma once

#include "ui/glyphs.hpp"
#include "ui/list.hpp"

// A full-screen menu: a heading, a panel of rows and a back button.
namespace gg::ui {

struct Page {
    std::string heading{};
    std::string body{};  // text shown above the rows
    float word_lines = 3.0f;
    Rows rows{};
    float width = 360.0f;
    bool centred = false;
    // Draws a picture beside the rows, if set.
    std::function<void(const Canvas&, const Box&)> aside{};
};

// `build_page` is called each time the page is drawn or handles an event.
std::shared_ptr<Screen> page_screen(std::function<Page(const Shown&)> build_page,
                                    std::size_t first_selected = 0);

// Draws only the heading and the panel, for a screen that lays out its own contents.
void draw_page(const Canvas& canvas, const Shown& ctx, std::string_view heading, const Box& panel);
// Draws the clickable back button and the hints beside it.
void draw_footer(const Canvas& canvas, const Shown& ctx, std::span<const Hint> hints);
bool clicks_back(const Gesture& event);

}  // namespace gg::ui
