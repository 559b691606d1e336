#pragma once

#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/list.hpp"

// A full-screen menu: a heading, a panel of rows and a back button.
namespace gg::ui {

struct Page {
    std::string heading{};
    std::string body{};  // text shown above the rows
    float body_lines = 3.0f;
    ListRows rows{};
    float width = 360.0f;
    bool centred = false;
    float help_lines = 2.0f;  // the larger text option adds one
    // Draws a picture beside the rows, if set.
    std::function<void(const Canvas&, const Box&)> sidebar{};
    float sidebar_width = 124.0f;
    float sidebar_rows = 6.0f;  // its least height
    // Draws a picture between the text and the rows, if set.
    std::function<void(const Canvas&, const Box&)> picture{};
    float picture_height = 0.0f;
    Requests on_back = go_back();
    std::string_view back_text_id = "menu.back_button";
};

// `build_page` is called each time the page is drawn or handles an event.
std::shared_ptr<Screen> page_screen(std::function<Page(const UiContext&)> build_page,
                                    std::size_t first_selected = 0);

// Draws only the heading and the panel, for a screen that lays out its own contents.
void draw_page(const Canvas& canvas, const UiContext& ctx, std::string_view heading,
               const Box& panel);
// Draws the clickable back button and the hints beside it.
void draw_footer(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                 std::string_view back_text_id = "menu.back_button");
bool clicks_back(const UiEvent& event);

}  // namespace gg::ui
