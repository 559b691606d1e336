#pragma once

#include <optional>
#include <string>

#include "app/fixed_timestep.hpp"
#include "app/presentation.hpp"
#include "app/toasts.hpp"
#include "app/window.hpp"
#include "input/device_input.hpp"
#include "ui/hud/notice.hpp"
#include "ui/screen.hpp"

namespace gg::app {

// The parts of the window that last from one AppState to the next.
struct Frontend {
    // The settings must outlive this object. Throws if there is no display.
    Frontend(const std::string& title, const settings::Settings& current_settings)
        : settings(current_settings), window(title, settings) {}

    const settings::Settings& settings;
    Window window;
    Presentation presentation{window.renderer(), settings};
    input::DeviceManager devices{settings};
    input::DeviceInput device_input{devices};
    FixedTimestep timestep;

    ui::ScreenStack screens;  // the first is the state's own, and the rest are menus over it
    ui::MenuData menu_data;
    Toasts toasts;
    std::optional<ui::EditorNotice> editor_notice;

    bool has_focus = true;
    // Under --watch, the designer is in another window. The game waits, with no menu over the
    // level.
    bool is_editing_elsewhere = false;
    double idle_seconds = 0.0;  // since the last input, or the last change that needed drawing

    bool has_menu_open() const { return screens.size() > 1; }
    bool players_have_control() const {
        return screens.back()->lets_game_run() && !is_editing_elsewhere;
    }
};

}  // namespace gg::app
