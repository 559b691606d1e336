#pragma once

#include <functional>

#include "ui/screens.hpp"

// The scrolling list of rows that most menus use. A screen rebuilds its rows whenever they are
// needed, so they never go stale.
namespace gg::ui {

// One of the bindings shown side by side in a row.
struct Cell {
    settings::Binding binding{};
    bool clashes = false;
    std::string help{};
};

// The callbacks and cells that are set decide how a row looks: as a button, a choice, a slider or a
// row of bindings.
struct Row {
    std::string label{};
    std::string help{};  // shown while the row is selected
    std::string icon{};  // a sprite name
    std::string value{};
    std::optional<bool> ticked{};
    float share = 0.0f;  // the slider's position, from 0 to 1
    std::vector<Cell> cells{};

    std::function<Requests(std::size_t cell)> press{};
    std::function<Requests(std::int32_t step)> turn{};
    std::function<Requests(float share)> slide{};
};

using Rows = std::vector<Row>;

// Makes a row that returns the same requests each time it is pressed.
Row button(std::string label, Requests requests, std::string help = {});
// Makes a row that opens a screen. The screen is not created until the row is pressed.
Row link(std::string label, std::function<std::shared_ptr<Screen>()> open, std::string help = {});

// A list's area on screen, its selection and its scroll position.
struct List {
    Box area{};
    bool centred = false;

    std::size_t selected = 0;
    std::size_t cell = 0;
    std::size_t first_shown = 0;
    enum class DragTarget { None, Slider, Scrollbar } drag = DragTarget::None;
};

float row_height(const Shown& ctx);

Requests operate(List& list, const Rows& rows, const Gesture& event, const Shown& ctx);
void draw_list(const Canvas& canvas, const Shown& ctx, const List& list, const Rows& rows);
// Returns the help text of the selected row or cell.
std::string help_for(const List& list, const Rows& rows);

}  // namespace gg::ui
