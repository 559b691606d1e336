#pragma once

#include <array>
#include <optional>

#include "settings/settings.hpp"
#include "sim/game.hpp"
#include "ui/gesture.hpp"
#include "ui/shelf.hpp"
#include "view/canvas.hpp"
#include "view/picture.hpp"

namespace gg::ui {

using view::Align;
using view::Canvas;
using view::Face;

struct ConnectedDevice {
    DeviceId id = kKeyboardId;
    Device make = Device::Keyboard;
    bool is_free = false;  // a new player could join with it
};

// A read-only view of everything that the UI needs.
struct Shown {
    view::Moment moment;
    const Game& game;
    std::array<Device, kMostPlayers> devices{};            // the kind that each player last used
    std::array<bool, kMostPlayers> pad_throws_grenades{};  // false if it throws power-ups
    std::optional<Vec2> pointer{};  // in frame coordinates; none without a mouse
    bool mouse_plays = true;
    bool pointer_rests = false;  // the mouse has not moved for a while

    std::array<bool, kMostPlayers> lacks_device{};  // the player is waiting for a gamepad
    std::vector<ConnectedDevice> connected{};
    std::optional<Device> invited{};  // a free device that was just plugged in or used
    bool takes_players = true;        // people are playing this game, so others may join

    Device last_pad = Device::Xbox;         // for button icons when no particular gamepad is meant
    Device menu_device = Device::Keyboard;  // the kind that anyone last used
    std::int32_t people = 1;                // only seats below this index may have a person
    const settings::Settings* settings = &settings::usual_settings();
    const Shelf* shelf = &empty_shelf();
    Playback playback{};

    const Scene& scene() const { return moment.scene; }
    const Rules& rules() const { return moment.rules(); }
    bool has_one_player() const { return players_in_level(scene()) == 1; }
    bool large_text() const { return settings->large_text; }

    // Converts a point from map coordinates to frame coordinates.
    Vec2 in_frame(Vec2 point) const { return view::snapped(point) - moment.area().min; }
    view::Pose icon_of(const Stack& stack) const { return view::stack_pose(stack, rules(), 0.0f); }
    view::Pose icon_of(ItemId item) const { return icon_of(Stack{item, 1}); }

    std::string text(std::string_view id, std::initializer_list<Blank> blanks = {}) const {
        return rules().strings.get(id, blanks);
    }
    // Returns `fallback` if the string table has no such id.
    std::string text_or(std::string_view id, std::string_view fallback) const {
        return rules().strings.has(id) ? text(id) : std::string(fallback);
    }
    std::string counted(std::string_view id, std::int64_t count) const {
        return text(id, {{"count", std::to_string(count)}});
    }
};

}  // namespace gg::ui
