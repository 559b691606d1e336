#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/gesture.hpp"

namespace gg::app {

// The devices of one person who is playing.
struct Seat {
    PlayerIndex player = 0;
    bool has_keyboard = false;
    bool takes_pad = true;
    std::optional<ui::DeviceId> pad{};
    std::string pad_model{};  // of the last it had, so that the same one comes back to it
    bool uses_pad = false;
    // The device that the player has settled on. A friend may join on any other, even one that has
    // just been steering this player.
    std::optional<ui::DeviceId> own{};
    std::int32_t ticks_on_other = 0;
    Buttons latched = 0;

    // The one in control. It is none while the player's gamepad is unplugged.
    std::optional<ui::DeviceId> device() const { return uses_pad ? pad : ui::kKeyboardId; }
};

// Whose each device is. A lone player has them all, and plays with the one last taken up.
class Seating {
public:
    // Gives each player the device that the player joined with.
    void assign(const ui::Seats& devices);
    // For players who did not join one by one. The keyboard is the first player's. Gamepads go to
    // the others in turn, and one more than that shares the first.
    void assign(std::int32_t players);
    // Numbers the seats as the people in a game are numbered, which is with gaps if some have
    // left. If there are not as many seats as people, the devices are assigned afresh.
    void match(std::span<const PlayerIndex> people);

    void add(PlayerIndex player, ui::DeviceId device);
    void remove(PlayerIndex player);
    // The player that a device last played, if that player has left.
    std::optional<PlayerIndex> former_player_with(ui::DeviceId device) const;

    void connect(ui::DeviceId pad, const std::string& model);
    void disconnect(ui::DeviceId pad);
    // Puts a device in control of its player, if it has one.
    void take_up(ui::DeviceId device);
    // A player settles on a device by playing with it for a while.
    void count_tick();

    // Null for a device that is no player's.
    const Seat* seat_with(ui::DeviceId device) const;
    // Whether a newcomer could join on it.
    bool is_free(ui::DeviceId device) const;
    ui::DeviceId last_used() const { return last_used_; }
    // In the order of their players, and never empty.
    std::span<Seat> seats() { return seats_; }
    std::span<const Seat> seats() const { return seats_; }

private:
    std::optional<std::size_t> place_with(ui::DeviceId device) const;
    Seat seat_for(PlayerIndex player, ui::DeviceId device) const;
    std::string model_of(ui::DeviceId device) const;
    void put_in_control(Seat& seat, ui::DeviceId device) const;
    void offer(ui::DeviceId pad);

    std::vector<Seat> seats_{{.has_keyboard = true, .own = ui::kKeyboardId}};
    std::vector<Seat> former_seats_;              // of those who have left, the latest first
    std::map<ui::DeviceId, std::string> models_;  // of the gamepads that are plugged in
    ui::DeviceId last_used_ = ui::kKeyboardId;
    bool has_just_left_ = false;  // whether a player has left since the last tick
};

}  // namespace gg::app
