#include "app/devices.hpp"

namespace gg::app {

std::vector<ui::Gesture> Devices::notice(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && unplug(event.cdevice.which))
        return {{ui::Gesture::Interrupt}};
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        keyboard_.forget_all();
        return {{ui::Gesture::Interrupt}};
    }

    std::vector<ui::Gesture> gestures = keyboard_.notice(event);
    if (event.type == SDL_KEYDOWN || !gestures.empty()) first_uses_pad_ = false;

    for (PlayerIndex player = 0; player < players_; ++player) {
        std::optional<Gamepad>& pad = pads_[player];
        if (!pad) continue;
        std::optional<ui::Gesture> gesture = pad->notice(event);
        if (player == 0 && (gesture || pad->is_in_use())) first_uses_pad_ = true;
        if (!gesture) continue;
        gesture->player = player;
        gestures.push_back(*gesture);
    }
    return gestures;
}

void Devices::plug_in(int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    const auto is_it = [id](const std::optional<Gamepad>& pad) { return pad && pad->id() == id; };
    if (std::any_of(pads_.begin(), pads_.end(), is_it)) return;

    for (std::int32_t turn = 1; turn <= players_; ++turn) {
        std::optional<Gamepad>& seat = pads_[turn % players_];
        if (seat) continue;
        if (!seat.emplace(device_index).is_open()) seat.reset();
        return;
    }
}

bool Devices::unplug(SDL_JoystickID id) {
    for (std::optional<Gamepad>& pad : pads_) {
        if (!pad || pad->id() != id) continue;
        pad.reset();
        first_uses_pad_ = first_uses_pad_ && pads_[0];
        return true;
    }
    return false;
}

Input Devices::take_input(const Scene& scene, Vec2 ground_corner) {
    Input input;
    for (const Player& player : scene.players) {
        if (std::optional<Gamepad>& pad = pads_[player.index])
            input.controls[player.index] = pad->take_controls(player.position);
    }
    const Controls typed = keyboard_.take_controls(ground_corner);
    if (!first_uses_pad_) input.controls[0] = typed;
    return input;
}

void Devices::describe(ui::Shown& shown) const {
    for (std::size_t player = 0; player < pads_.size(); ++player) {
        const bool uses_pad = player > 0 || first_uses_pad_;
        shown.devices[player] = uses_pad ? ui::Device::Gamepad : ui::Device::Keyboard;
        if (const std::optional<Gamepad>& pad = pads_[player])
            shown.pad_throws_grenades[player] = pad->throws() == Button::Grenade;
    }
    if (!first_uses_pad_) shown.pointer = keyboard_.pointer();
}

void Devices::forget_buttons() {
    keyboard_.forget_buttons();
    for (std::optional<Gamepad>& pad : pads_) {
        if (pad) pad->forget_buttons();
    }
}

}  // namespace gg::app
