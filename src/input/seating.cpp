#include "input/seating.hpp"

#include <algorithm>
#include <utility>

#include "content/rules/tuning.hpp"

namespace gg::input {

void Seating::assign(const ui::Seats& devices) {
    if (devices.size() <= 1) {
        assign(1);
        return;
    }
    seats_.clear();
    for (const ui::DeviceId device : devices)
        seats_.push_back(make_seat(static_cast<PlayerIndex>(seats_.size()), device));
    // A gamepad that was plugged in again after its player joined has a new id.
    for (const auto& [pad, model] : models_) {
        if (!seat_with(pad)) assign_pad(pad);
    }
}

void Seating::assign(std::int32_t players) {
    former_seats_.clear();
    seats_ = {{.has_keyboard = true, .primary = ui::kKeyboardId}};
    for (PlayerIndex player = 1; player < players; ++player)
        seats_.push_back({.player = player, .uses_pad = true});
    for (const auto& [pad, model] : models_) assign_pad(pad);
    activate(last_used_);
    for (Seat& seat : seats_) seat.primary = seat.device();
}

void Seating::match_players(std::span<const PlayerIndex> players) {
    if (players.empty()) return;
    if (players.size() != seats_.size()) assign(static_cast<std::int32_t>(players.size()));
    for (std::size_t index = 0; index < seats_.size(); ++index)
        seats_[index].player = players[index];
}

void Seating::add(PlayerIndex player, ui::DeviceId device) {
    // A player who was sharing the device is left with only their primary device.
    if (const std::optional<std::size_t> index = seat_index_of(device)) {
        Seat& previous_user = seats_[*index];
        previous_user = previous_user.primary
                            ? make_seat(previous_user.player, *previous_user.primary)
                            : Seat{.player = previous_user.player, .uses_pad = true};
    }
    const auto is_later = [player](const Seat& seat) { return seat.player > player; };
    seats_.insert(std::find_if(seats_.begin(), seats_.end(), is_later), make_seat(player, device));
    std::erase_if(former_seats_, [player](const Seat& seat) { return seat.player == player; });
}

void Seating::remove(PlayerIndex player) {
    const auto seat = std::find_if(seats_.begin(), seats_.end(), [player](const Seat& candidate) {
        return candidate.player == player;
    });
    if (seat == seats_.end() || seats_.size() == 1) return;
    former_seats_.insert(former_seats_.begin(), *seat);
    seats_.erase(seat);
    has_just_left_ = true;
    if (seats_.size() > 1) return;

    Seat& only_seat = seats_.front();
    only_seat.has_keyboard = only_seat.accepts_pad = true;
    only_seat.uses_pad = only_seat.uses_pad && only_seat.pad;
}

// A gamepad that has been plugged in again has a new id, so it is recognised by its model.
std::optional<PlayerIndex> Seating::former_player_with(ui::DeviceId device) const {
    for (const Seat& seat : former_seats_) {
        if (seat.primary == device) return seat.player;
    }
    for (const Seat& seat : former_seats_) {
        if (device != ui::kKeyboardId && seat.pad_model == model_of(device)) return seat.player;
    }
    return std::nullopt;
}

void Seating::connect(ui::DeviceId pad, const std::string& model) {
    models_[pad] = model;
    assign_pad(pad);
}

void Seating::disconnect(ui::DeviceId pad) {
    models_.erase(pad);
    if (last_used_ == pad) last_used_ = ui::kKeyboardId;
    for (Seat& seat : seats_) {
        if (seat.primary == pad) seat.primary.reset();
        if (seat.pad != pad) continue;
        seat.pad.reset();
        seat.uses_pad = !seat.has_keyboard;
    }
}

void Seating::activate(ui::DeviceId device) {
    last_used_ = device;
    if (const std::optional<std::size_t> index = seat_index_of(device))
        put_in_control(seats_[*index], device);
}

void Seating::put_in_control(Seat& seat, ui::DeviceId device) const {
    if (seat.device() != device) seat.ticks_on_other = 0;
    seat.uses_pad = device != ui::kKeyboardId;
    if (seat.uses_pad) {
        seat.pad = device;
        seat.pad_model = model_of(device);
    }
    if (!seat.primary) seat.primary = device;
}

void Seating::on_tick() {
    constexpr std::int32_t kSettleTicks = 5 * kTicksPerSecond;
    const bool has_just_left = std::exchange(has_just_left_, false);
    for (Seat& seat : seats_) {
        // The player who left may have closed the menu, which must not give their device control of
        // another player.
        if (has_just_left && seat.primary) put_in_control(seat, *seat.primary);
        if (seat.primary != seat.device() && ++seat.ticks_on_other >= kSettleTicks)
            seat.primary = seat.device();
    }
}

const Seat* Seating::seat_with(ui::DeviceId device) const {
    const std::optional<std::size_t> index = seat_index_of(device);
    return index ? &seats_[*index] : nullptr;
}

bool Seating::is_free(ui::DeviceId device) const {
    const Seat* const seat = seat_with(device);
    return !seat || (seat->primary && seat->primary != device);
}

std::optional<std::size_t> Seating::seat_index_of(ui::DeviceId device) const {
    if (seats_.size() == 1) return 0;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const Seat& seat = seats_[index];
        if (device == ui::kKeyboardId ? seat.has_keyboard : seat.pad == device) return index;
    }
    return std::nullopt;
}

Seat Seating::make_seat(PlayerIndex player, ui::DeviceId device) const {
    if (device == ui::kKeyboardId)
        return {.player = player, .has_keyboard = true, .accepts_pad = false, .primary = device};
    Seat seat{.player = player, .pad_model = model_of(device), .uses_pad = true};
    if (models_.contains(device)) seat.pad = seat.primary = device;
    return seat;
}

std::string Seating::model_of(ui::DeviceId device) const {
    const auto found = models_.find(device);
    return found == models_.end() ? "" : found->second;
}

// Gives the gamepad to a seat that has none. It prefers a seat that last had this model, and
// otherwise takes the first, starting from the second player.
void Seating::assign_pad(ui::DeviceId pad) {
    const std::string model = model_of(pad);
    Seat* chosen = nullptr;
    for (std::size_t step = 1; step <= seats_.size(); ++step) {
        Seat& seat = seats_[step % seats_.size()];
        if (!seat.accepts_pad || seat.pad) continue;
        if (!chosen || (seat.pad_model == model && chosen->pad_model != model)) chosen = &seat;
    }
    if (!chosen) return;
    chosen->pad = pad;
    chosen->pad_model = model;
    if (chosen->uses_pad) chosen->primary = pad;
}

}  // namespace gg::input
