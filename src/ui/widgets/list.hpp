#pragma once

#include <functional>

#include "ui/screen.hpp"

// The scrolling list of rows that most menus use. A screen rebuilds its rows whenever they are
// needed, so they never go stale.
namespace gg::ui {

// One of the bindings shown side by side in a row.
struct BindingCell {
    settings::Binding binding{};
    bool conflicts = false;
    std::string help{};
};

// The callbacks and cells that are set decide how a row looks: as a button, a choice, a slider or a
// row of bindings.
struct ListRow {
    std::string label{};
    std::string help{};  // shown while the row is selected
    std::string icon{};  // a sprite name
    std::string value{};
    std::optional<bool> checked{};
    float ratio = 0.0f;  // the slider's position, from 0 to 1
    std::vector<BindingCell> cells{};
    bool has_short_value = false;  // the label gets three quarters of the row instead of half
    std::string fallback_icon{};   // drawn if there is no sprite named `icon`
    bool is_disabled = false;      // it is grey and refuses a press, and its help says why

    std::function<Requests(std::size_t cell)> on_press{};
    std::function<Requests(std::int32_t step)> on_step{};
    std::function<Requests(float ratio)> on_slide{};
};

using ListRows = std::vector<ListRow>;

// Makes a row that returns the same requests each time it is pressed.
ListRow button_row(std::string label, Requests requests, std::string help = {});
// Makes a row that opens a screen. The screen is not created until the row is pressed.
ListRow link_row(std::string label, std::function<std::shared_ptr<Screen>()> open,
                 std::string help = {});

// A list's area on screen, its selection and its scroll position.
struct ListWidget {
    Box area{};
    bool centred = false;
    std::optional<float> pitch{};  // replaces row_height

    std::size_t selected = 0;
    std::size_t cell = 0;
    std::size_t first_visible = 0;
    enum class DragTarget { None, Slider, Scrollbar } drag = DragTarget::None;
};

float row_height(const UiContext& ctx);

Requests handle_event(ListWidget& list, const ListRows& rows, const UiEvent& event,
                      const UiContext& ctx);
void draw_list(const Canvas& canvas, const UiContext& ctx, const ListWidget& list,
               const ListRows& rows);
// Returns the help text of the selected row or cell.
std::string selected_help(const ListWidget& list, const ListRows& rows);

}  // namespace gg::ui
