#pragma once

#include "ui/glyphs.hpp"
#include "ui/list.hpp"

// A menu that fills the frame: a heading over a panel, and a way back.
namespace gg::ui {

struct Page {
    std::string heading{};
    std::string words{};  // above the rows
    float word_lines = 3.0f;
    Rows rows{};
    float width = 360.0f;
    bool centred = false;
    // A picture beside the rows.
    std::function<void(const Canvas&, const Box&)> aside{};
};

// `describe` is asked for the page whenever it is drawn or worked.
std::shared_ptr<Screen> page_screen(std::function<Page(const Shown&)> describe,
                                    std::size_t first_selected = 0);

// For a screen that lays out the inside of its panel itself.
void draw_page(const Canvas& canvas, const Shown& shown, std::string_view heading,
               const Box& panel);
// The back button, which a mouse can click, and the hints beside it.
void draw_footer(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints);
bool clicks_back(const Gesture& gesture);

}  // namespace gg::ui
