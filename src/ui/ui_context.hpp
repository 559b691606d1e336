#pragma once

#include <array>
#include <optional>

#include "render/canvas.hpp"
#include "render/draw_list.hpp"
#include "settings/settings.hpp"
#include "sim/game.hpp"
#include "ui/menu_data.hpp"
#include "ui/online/online_view.hpp"
#include "ui/ui_event.hpp"

namespace gg::ui {

using render::Align;
using render::Canvas;
using render::FontFace;

struct ConnectedDevice {
    DeviceId id = kKeyboardId;
    DeviceKind kind = DeviceKind::Keyboard;
    bool is_free = false;  // a new player could join with it
};

// A read-only view of everything that the UI needs.
struct UiContext {
    render::RenderState render_state;
    const Game& game;
    std::array<DeviceKind, kMaxPlayers> devices{};        // the kind that each player last used
    std::array<bool, kMaxPlayers> pad_throws_grenades{};  // false if it throws power-ups
    std::optional<Vec2> pointer{};  // in frame coordinates; none without a mouse
    bool mouse_controls_player = true;
    bool pointer_idle = false;  // the mouse has not moved for a while

    std::array<bool, kMaxPlayers> lacks_device{};  // the player is waiting for a gamepad
    std::array<bool, kMaxPlayers> has_bot{};
    std::vector<ConnectedDevice> connected{};
    std::optional<DeviceKind> join_hint_device{};  // a free device that was just plugged in or used
    bool allows_joining = true;  // people are playing this game, so others may join

    DeviceKind last_pad = DeviceKind::Xbox;  // for button icons when no particular gamepad is meant
    DeviceKind menu_device = DeviceKind::Keyboard;  // the kind that anyone last used
    std::int32_t human_seats = 1;                   // only seats below this index may have a person
    std::int32_t seated_players = 1;  // how many people the devices are divided between
    const settings::Settings* settings = &settings::default_settings();
    const MenuData* menu_data = &empty_menu_data();
    ReplayStatus playback{};
    const OnlineView* online = nullptr;  // null until the player opens a lobby, joins or browses

    const Scene& scene() const { return render_state.scene; }
    const Rules& rules() const { return render_state.rules(); }
    bool has_one_player() const { return players_in_level(scene()) == 1; }
    bool is_online() const { return online && online->has_game; }
    bool is_guest() const { return is_online() && !online->is_host; }
    // Offline, every seat is local.
    bool is_local(PlayerIndex seat) const { return render_state.vfx.camera.local_seats[seat]; }
    // The HUD then has the hotbar and the ammo, instead of a card for each player.
    bool has_one_local_player() const;
    const Player& viewed_player() const {
        return render::viewed_player(render_state.vfx.camera, scene());
    }
    // Returns the first local player in the level, or for a spectator the viewed one.
    const Player& own_player() const;
    bool large_text() const { return settings->large_text; }

    // Converts a point from map coordinates to frame coordinates.
    Vec2 world_to_frame(Vec2 point) const {
        return render::snapped(point) - render_state.visible_area().min;
    }
    render::Pose icon_of(const Stack& stack) const {
        return render::stack_pose(stack, rules(), 0.0f);
    }
    render::Pose icon_of(ItemId item) const { return icon_of(Stack{item, 1}); }

    std::string text(std::string_view id, std::initializer_list<Placeholder> blanks = {}) const {
        return rules().strings.get(id, blanks);
    }
    // Returns `fallback` if the string table has no such id.
    std::string text_or(std::string_view id, std::string_view fallback) const {
        return rules().strings.has(id) ? text(id) : std::string(fallback);
    }
    std::string text_with_count(std::string_view id, std::int64_t count) const {
        return text(id, {{"count", number(count)}});
    }
    // Groups the digits of a number that has five or more.
    std::string number(std::int64_t value) const;
};

}  // namespace gg::ui
