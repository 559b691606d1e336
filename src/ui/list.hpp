#pragma once

#include <functional>

#include "ui/screens.hpp"

// The column of rows that most menus are made of. A screen describes its rows afresh whenever
// they are needed, so that they can never disagree with what they show.
namespace gg::ui {

// One of several bindings side by side.
struct Cell {
    settings::Binding binding{};
    bool clashes = false;
    std::string help{};
};

// What it does decides how it looks: a button, a choice, a slider or a row of cells.
struct Row {
    std::string label{};
    std::string help{};  // shown while it is selected
    std::string icon{};  // a sprite
    std::string value{};
    std::optional<bool> ticked{};
    float share = 0.0f;  // of a slider
    std::vector<Cell> cells{};

    std::function<Requests(std::size_t cell)> press{};
    std::function<Requests(std::int32_t step)> turn{};
    std::function<Requests(float share)> slide{};
};

using Rows = std::vector<Row>;

// A row that asks for the same things every time.
Row button(std::string label, Requests requests, std::string help = {});
// A row that opens a screen, which is not made until then.
Row link(std::string label, std::function<std::shared_ptr<Screen>()> open, std::string help = {});

// Where a list is, and where a player is in it.
struct List {
    Box area{};
    bool centred = false;

    std::size_t selected = 0;
    std::size_t cell = 0;
    std::size_t first_shown = 0;
    enum class Drag { None, Slider, Scrollbar } drag = Drag::None;
};

float row_height(const Shown& shown);

Requests operate(List& list, const Rows& rows, const Gesture& gesture, const Shown& shown);
void draw_list(const Canvas& canvas, const Shown& shown, const List& list, const Rows& rows);
// Of the selected row or cell.
std::string help_for(const List& list, const Rows& rows);

}  // namespace gg::ui
