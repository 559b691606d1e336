#include "app/devices/devices.hpp"

#include <iostream>

#include "app/devices/assists.hpp"

namespace gg::app {
namespace {

// Returns true if the events include a press that controls the game or a menu.
bool has_deliberate_press(const ui::Gestures& ui_events, const settings::Bindings& bindings) {
    using ui::Gesture;
    return std::any_of(ui_events.begin(), ui_events.end(), [&](const Gesture& press) {
        if (press.kind != Gesture::Press) return false;
        return plays(press.binding, bindings) ||
               (ui_events.size() > 1 && actions_of(bindings, press.binding).empty());
    });
}

}  // namespace

void Devices::plug_in(int device_index) {
    if (pads_.contains(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    Gamepad pad(device_index);
    if (!pad.is_open()) {
        report_unusable(device_index, "device.not_opened", std::string(SDL_GetError()));
        return;
    }
    const ui::DeviceId id = pad.id();
    seating_.connect(id, pad.model());
    pads_.emplace(id, std::move(pad));
    if (!last_pad_) last_pad_ = id;
    invite(id);
}

void Devices::report_unusable(int device_index, std::string_view text_id, std::string_view reason) {
    // The device may already have been unplugged again.
    if (SDL_JoystickGetDeviceInstanceID(device_index) < 0) return;
    const char* const given_name = SDL_JoystickNameForIndex(device_index);
    const std::string name = given_name ? given_name : "?";
    std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device_index), guid.data(), guid.size());
    std::cerr << fmt::format("gravegoods: cannot use the gamepad \"{}\" ({}): {}\n", name,
                             guid.data(), reason);
    unusable_.push_back({text_id, name});
}

std::vector<std::string> Devices::take_messages(const Strings& strings) {
    std::vector<std::string> messages;
    for (const UnusablePad& pad : std::exchange(unusable_, {}))
        messages.push_back(strings.get(pad.text_id, {{"name", pad.name}}));
    return messages;
}

ui::Gestures Devices::unplug(ui::DeviceId id) {
    ui::Gestures ui_events = signed_by(id, {{ui::Gesture::Interrupt}});
    const Seat* const seat = seating_.seat_with(id);
    ui_events.front().seated = seat && seat->device() == id;

    pads_.erase(id);
    seating_.disconnect(id);
    if (last_pad_ == id)
        last_pad_ = pads_.empty() ? std::nullopt : std::optional(pads_.begin()->first);
    if (invited_ == id) invited_seconds_left_ = 0.0;
    return ui_events;
}

void Devices::take_up(ui::DeviceId device) {
    seating_.take_up(device);
    if (device != ui::kKeyboardId) {
        last_pad_ = device;
        keyboard_.end_stroke();
    }
    invite(device);
}

void Devices::invite(ui::DeviceId device) {
    constexpr double kJoinPromptSeconds = 5.0;
    if (!seating_.is_free(device)) return;
    invited_ = device;
    invited_seconds_left_ = kJoinPromptSeconds;
}

ui::Gestures Devices::signed_by(ui::DeviceId device, ui::Gestures ui_events) const {
    const Seat* const seat = seating_.seat_with(device);
    for (ui::Gesture& ui_event : ui_events) {
        ui_event.device = device;
        ui_event.player = (seat ? *seat : seating_.seats().front()).player;
        ui_event.seated = seat != nullptr;
    }
    return ui_events;
}

ui::Gestures Devices::notice(const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED && !SDL_IsGameController(event.jdevice.which)) {
        report_unusable(event.jdevice.which, "device.unmapped",
                        "SDL has no mapping for it; give one in SDL_GAMECONTROLLERCONFIG");
    }
    if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) return unplug(event.cdevice.which);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        // A key released in another window sends no event to this one.
        keyboard_.hand().forget_all();
        return {{ui::Gesture::Interrupt}};
    }

    if (ui::Gestures ui_events = notice_keyboard(event); !ui_events.empty())
        return signed_by(ui::kKeyboardId, std::move(ui_events));
    for (auto& [id, pad] : pads_) {
        if (ui::Gestures ui_events = notice_pad(pad, event); !ui_events.empty())
            return signed_by(id, std::move(ui_events));
    }
    return {};
}

ui::Gestures Devices::notice_keyboard(const SDL_Event& event) {
    ui::Gestures ui_events = keyboard_.notice(event, settings_->bindings);
    if (has_deliberate_press(ui_events, settings_->bindings)) take_up(ui::kKeyboardId);
    if (event.type != SDL_MOUSEMOTION) return ui_events;

    // A held stick sends no events, so the player would stop moving if the mouse took over.
    const Seat* const seat = seating_.seat_with(ui::kKeyboardId);
    if (seat && seat->uses_pad && seat->pad && is_held(*seat->pad)) keyboard_.end_stroke();
    if (keyboard_.is_mouse_swept()) take_up(ui::kKeyboardId);
    // Until the mouse has taken over, the pointer is hidden and must not select anything.
    const bool pointer_active =
        seating_.last_used() == ui::kKeyboardId || (seat && !seat->uses_pad);
    return pointer_active ? ui_events : ui::Gestures{};
}

ui::Gestures Devices::notice_pad(Gamepad& pad, const SDL_Event& event) {
    const bool was_pushed = pad.is_stick_pushed();
    ui::Gestures ui_events = pad.notice(event, *settings_);
    if (has_deliberate_press(ui_events, settings_->bindings) ||
        (pad.is_stick_pushed() && !was_pushed))
        take_up(pad.id());
    return ui_events;
}

ui::Gestures Devices::let_pass(double seconds) {
    keyboard_.let_pass(seconds);
    invited_seconds_left_ -= seconds;
    ui::Gestures ui_events;
    for (auto& [id, pad] : pads_) {
        if (const std::optional<ui::Gesture> ui_event = pad.let_pass(seconds))
            ui_events.push_back(signed_by(id, {*ui_event}).front());
    }
    return ui_events;
}

std::vector<ui::DeviceId> Devices::all() const {
    std::vector<ui::DeviceId> devices{ui::kKeyboardId};
    for (const auto& [id, pad] : pads_) devices.push_back(id);
    return devices;
}

bool Devices::is_held(ui::DeviceId device) const {
    if (device == ui::kKeyboardId) return keyboard_.hand().is_playing(settings_->bindings);
    const Gamepad& pad = pads_.at(device);
    return pad.is_stick_pushed() || pad.hand().is_playing(settings_->bindings);
}

// A control that stays held sends no new event, but its device must regain control once the device
// that took over is released.
void Devices::return_to_held_device(const Seat& seat) {
    const std::optional<ui::DeviceId> in_control = seat.device();
    if (!in_control || is_held(*in_control)) return;
    for (const ui::DeviceId device : all()) {
        if (seating_.seat_with(device) == &seat && is_held(device)) take_up(device);
    }
}

Input Devices::take_input(const Game& game, const Stage& stage, Vec2 ground_corner) {
    Input input;
    const Controls keyboard_controls = keyboard_.take_controls(ground_corner, *settings_);
    for (Seat& seat : seating_.seats()) {
        if (seat.player >= std::ssize(game.scene.players)) break;
        const Player& player = game.scene.players[seat.player];
        Controls& controls = input.controls[seat.player];
        if (seat.pad) controls = pads_.at(*seat.pad).take_controls(player.position, *settings_);
        if (!seat.uses_pad) controls = keyboard_controls;

        apply_toggles(controls, seat.latched, player, *settings_);
        auto_fire(controls, player, game, stage, settings_->auto_fire);
        // Mouse aim is precise, so it gets no aim assist.
        if (seat.uses_pad || !controls.aim)
            assist_aim(controls, player, game, stage, settings::share_of(settings_->aim_assist));
        return_to_held_device(seat);
    }
    seating_.count_tick();
    return input;
}

void Devices::hold_fire(Input& input) const {
    for (const Seat& seat : seating_.seats()) {
        if (!seat.uses_pad) ignore_button(input.controls[seat.player], Button::Fire);
    }
}

void Devices::feel(const Events& events, const Scene& scene) {
    for (const Seat& seat : seating_.seats()) {
        if (!seat.pad || !seat.uses_pad || seat.player >= std::ssize(scene.players)) continue;
        pads_.at(*seat.pad).rumble(rumble_for(events, scene.players[seat.player]),
                                   settings::share_of(settings_->rumble));
    }
}

// An empty `device` stands for a gamepad that is not plugged in.
ui::Device Devices::make_of(std::optional<ui::DeviceId> device) const {
    if (device == ui::kKeyboardId) return ui::Device::Keyboard;
    return device ? pads_.at(*device).make() : ui::Device::Xbox;
}

void Devices::describe(ui::Shown& ctx) const {
    constexpr double kPointerIdleSeconds = 3.0;
    ctx.menu_device = make_of(seating_.last_used());
    ctx.last_pad = make_of(last_pad_);
    ctx.devices.fill(ctx.menu_device);
    ctx.people = seating_.seats().back().player + 1;
    ctx.mouse_plays = false;
    for (const Seat& seat : seating_.seats()) {
        ctx.devices[seat.player] = make_of(seat.device());
        ctx.lacks_device[seat.player] = !seat.device();
        ctx.pad_throws_grenades[seat.player] =
            seat.pad && pads_.at(*seat.pad).hand().throws() == Button::Grenade;
        ctx.mouse_plays = ctx.mouse_plays || !seat.uses_pad;
    }
    if (ctx.mouse_plays || seating_.last_used() == ui::kKeyboardId)
        ctx.pointer = keyboard_.pointer();
    ctx.pointer_rests = keyboard_.mouse_still_seconds() > kPointerIdleSeconds;

    ctx.connected.clear();
    for (const ui::DeviceId device : all())
        ctx.connected.push_back({device, make_of(device), seating_.is_free(device)});
    if (invited_seconds_left_ > 0.0 && seating_.is_free(invited_)) ctx.invited = make_of(invited_);
}

void Devices::forget_buttons() {
    keyboard_.hand().forget_buttons();
    for (auto& [id, pad] : pads_) pad.hand().forget_buttons();
    for (Seat& seat : seating_.seats()) seat.latched = 0;
}

}  // namespace gg::app
