#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "input/fire_redirect.hpp"
#include "ui/ui_event.hpp"

namespace gg::input {

// The devices assigned to one local player.
struct Seat {
    PlayerIndex player = 0;
    bool has_keyboard = false;
    bool accepts_pad = true;
    std::optional<ui::DeviceId> pad{};
    std::string pad_model{};  // the last gamepad's model, so that it returns to this seat
    bool uses_pad = false;
    // The device that the player has settled on. A new player may join on any other device, even
    // one that has just been controlling this player.
    std::optional<ui::DeviceId> primary{};
    std::int32_t ticks_on_other = 0;  // ticks spent on a device that is not the primary one
    Buttons latched = 0;              // the toggled buttons that are on
    FireRedirect fire_redirect{};

    // Returns the device in control, or nothing while the player's gamepad is unplugged.
    std::optional<ui::DeviceId> device() const { return uses_pad ? pad : ui::kKeyboardId; }
};

// Assigns devices to players. A single player owns all of them, and plays with the one used last.
class Seating {
public:
    // Gives each player the device that the player joined with.
    void assign(const ui::Seats& devices);
    // Assigns devices to players who did not join individually. The first player gets the keyboard
    // and the others get a gamepad each. One spare gamepad goes to the first player.
    void assign(std::int32_t players);
    // Gives the seats the game's player indices, which have gaps if players have left. If the
    // number of seats differs from the number of players, the devices are reassigned.
    void match_players(std::span<const PlayerIndex> players);

    void add(PlayerIndex player, ui::DeviceId device);
    void remove(PlayerIndex player);
    // Returns the player that the device last controlled, if that player has left.
    std::optional<PlayerIndex> former_player_with(ui::DeviceId device) const;

    void connect(ui::DeviceId pad, const std::string& model);
    void disconnect(ui::DeviceId pad);
    // Puts a device in control of its player, if it has one.
    void activate(ui::DeviceId device);
    // Call this once per tick. A device becomes a player's primary one after a few seconds of play.
    void on_tick();

    // Returns null if the device belongs to no player.
    const Seat* seat_with(ui::DeviceId device) const;
    // Returns true if a new player could join on the device.
    bool is_free(ui::DeviceId device) const;
    ui::DeviceId last_used() const { return last_used_; }
    // Returns the seats in player order. There is always at least one.
    std::span<Seat> seats() { return seats_; }
    std::span<const Seat> seats() const { return seats_; }

private:
    std::optional<std::size_t> seat_index_of(ui::DeviceId device) const;
    Seat make_seat(PlayerIndex player, ui::DeviceId device) const;
    std::string model_of(ui::DeviceId device) const;
    void put_in_control(Seat& seat, ui::DeviceId device) const;
    void assign_pad(ui::DeviceId pad);

    std::vector<Seat> seats_{{.has_keyboard = true, .primary = ui::kKeyboardId}};
    std::vector<Seat> former_seats_;              // players who have left, most recent first
    std::map<ui::DeviceId, std::string> models_;  // the models of the connected gamepads
    ui::DeviceId last_used_ = ui::kKeyboardId;
    bool has_just_left_ = false;  // whether a player has left since the last tick
};

}  // namespace gg::input
