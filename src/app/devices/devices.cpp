#include "app/devices/devices.hpp"

#include "app/devices/assists.hpp"

namespace gg::app {

void Devices::seat(const ui::Seats& seats) {
    if (seats.size() <= 1) {
        seat(1);
        return;
    }
    seats_.clear();
    for (const ui::DeviceId device : seats) {
        const bool is_pad = device != ui::kKeyboardId;
        Seat seat{.has_keyboard = !is_pad, .takes_pad = is_pad, .uses_pad = is_pad};
        if (const auto found = pads_.find(device); found != pads_.end()) {
            seat.pad = device;
            seat.pad_model = found->second.model();
        }
        seats_.push_back(seat);
    }
}

void Devices::seat(std::int32_t players) {
    seats_.assign(static_cast<std::size_t>(players), {.uses_pad = true});
    seats_.front() = {.has_keyboard = true};
    for (const auto& [id, pad] : pads_) offer_seat(pad);
    take_up(last_used_);
}

void Devices::offer_seat(const Gamepad& pad) {
    Seat* chosen = nullptr;
    for (std::size_t turn = 1; turn <= seats_.size(); ++turn) {
        Seat& seat = seats_[turn % seats_.size()];
        if (!seat.takes_pad || seat.pad) continue;
        if (!chosen || (seat.pad_model == pad.model() && chosen->pad_model != pad.model()))
            chosen = &seat;
    }
    if (!chosen) return;
    chosen->pad = pad.id();
    chosen->pad_model = pad.model();
}

void Devices::plug_in(int device_index) {
    if (pads_.contains(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    Gamepad pad(device_index);
    if (!pad.is_open()) return;
    offer_seat(pad);
    const ui::DeviceId id = pad.id();
    pads_.emplace(id, std::move(pad));
}

ui::Gestures Devices::unplug(ui::DeviceId id) {
    pads_.erase(id);
    if (last_used_ == id) last_used_ = ui::kKeyboardId;
    const auto seat = std::find_if(seats_.begin(), seats_.end(),
                                   [id](const Seat& each) { return each.pad == id; });
    if (seat == seats_.end())
        return {{.kind = ui::Gesture::Interrupt, .device = id, .seated = false}};

    ui::Gestures gestures = signed_by(id, {{ui::Gesture::Interrupt}});
    seat->pad.reset();
    seat->uses_pad = !seat->has_keyboard;
    return gestures;
}

std::optional<PlayerIndex> Devices::player_with(ui::DeviceId device) const {
    if (seats_.size() == 1) return 0;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const Seat& seat = seats_[index];
        if (device == ui::kKeyboardId ? seat.has_keyboard : seat.pad == device)
            return static_cast<PlayerIndex>(index);
    }
    return std::nullopt;
}

void Devices::take_up(ui::DeviceId device) {
    last_used_ = device;
    const std::optional<PlayerIndex> player = player_with(device);
    if (!player) return;
    Seat& seat = seats_[*player];
    seat.uses_pad = device != ui::kKeyboardId;
    if (seat.uses_pad) seat.pad = device;
}

ui::Gestures Devices::signed_by(ui::DeviceId device, ui::Gestures gestures) const {
    const std::optional<PlayerIndex> player = player_with(device);
    for (ui::Gesture& gesture : gestures) {
        gesture.device = device;
        gesture.player = player.value_or(0);
        gesture.seated = player.has_value();
    }
    return gestures;
}

ui::Gestures Devices::notice(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) return unplug(event.cdevice.which);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        // A key let go in another window sends this one no event.
        keyboard_.hand().forget_all();
        return {{ui::Gesture::Interrupt}};
    }

    if (ui::Gestures gestures = keyboard_.notice(event, settings_->bindings); !gestures.empty()) {
        take_up(ui::kKeyboardId);
        return signed_by(ui::kKeyboardId, std::move(gestures));
    }
    for (auto& [id, pad] : pads_) {
        ui::Gestures gestures = pad.notice(event, *settings_);
        const bool tilts = event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id &&
                           pad.is_tilted(*settings_);
        if (gestures.empty() && !tilts) continue;
        take_up(id);
        return signed_by(id, std::move(gestures));
    }
    return {};
}

ui::Gestures Devices::let_pass(double seconds) {
    ui::Gestures gestures;
    for (auto& [id, pad] : pads_) {
        if (const std::optional<ui::Gesture> gesture = pad.let_pass(seconds))
            gestures.push_back(signed_by(id, {*gesture}).front());
    }
    return gestures;
}

Input Devices::take_input(const Game& game, const Stage& stage, Vec2 ground_corner) {
    Input input;
    const Controls typed = keyboard_.take_controls(ground_corner, *settings_);
    for (const Player& player : game.scene.players) {
        if (std::cmp_greater_equal(player.index, seats_.size())) break;
        Seat& seat = seats_[player.index];
        Controls& controls = input.controls[player.index];
        if (seat.pad) controls = pads_.at(*seat.pad).take_controls(player.position, *settings_);
        if (!seat.uses_pad) controls = typed;

        apply_toggles(controls, seat.latched, player, *settings_);
        auto_fire(controls, player, game, stage, settings_->auto_fire);
        // A pointer is exact, and is left where it is.
        if (seat.uses_pad || !controls.aim)
            assist_aim(controls, player, game, stage, settings::share_of(settings_->aim_assist));
    }
    return input;
}

void Devices::hold_fire(Input& input) const {
    for (std::size_t player = 0; player < seats_.size(); ++player) {
        if (!seats_[player].uses_pad) ignore_button(input.controls[player], Button::Fire);
    }
}

void Devices::feel(const Events& events, const Scene& scene) {
    for (std::size_t player = 0; player < std::min(seats_.size(), scene.players.size()); ++player) {
        const Seat& seat = seats_[player];
        if (!seat.pad || !seat.uses_pad) continue;
        pads_.at(*seat.pad).rumble(rumble_for(events, scene.players[player]),
                                   settings::share_of(settings_->rumble));
    }
}

void Devices::describe(ui::Shown& shown) const {
    const auto device_for = [](bool is_pad) {
        return is_pad ? ui::Device::Gamepad : ui::Device::Keyboard;
    };
    shown.menu_device = device_for(last_used_ != ui::kKeyboardId);
    shown.devices.fill(shown.menu_device);
    shown.people = static_cast<std::int32_t>(seats_.size());
    bool mouse_plays = false;
    for (std::size_t player = 0; player < seats_.size(); ++player) {
        const Seat& seat = seats_[player];
        shown.devices[player] = device_for(seat.uses_pad);
        shown.pad_throws_grenades[player] =
            seat.pad && pads_.at(*seat.pad).hand().throws() == Button::Grenade;
        mouse_plays = mouse_plays || !seat.uses_pad;
    }
    if (mouse_plays || last_used_ == ui::kKeyboardId) shown.pointer = keyboard_.pointer();
}

void Devices::forget_buttons() {
    keyboard_.hand().forget_buttons();
    for (auto& [id, pad] : pads_) pad.hand().forget_buttons();
    for (Seat& seat : seats_) seat.latched = 0;
}

}  // namespace gg::app
