#include "input/device_manager.hpp"

#include <iostream>

#include "input/assists.hpp"

namespace gg::input {
namespace {

// Returns true if the events include a press that controls the game or a menu.
bool has_deliberate_press(const ui::UiEvents& ui_events, const settings::Bindings& bindings) {
    using ui::UiEvent;
    return std::any_of(ui_events.begin(), ui_events.end(), [&](const UiEvent& press) {
        if (press.kind != UiEvent::RawPress) return false;
        return is_gameplay_binding(press.binding, bindings) ||
               (ui_events.size() > 1 && actions_of(bindings, press.binding).empty());
    });
}

}  // namespace

void DeviceManager::on_pad_added(int device_index) {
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
    show_join_prompt(id);
}

void DeviceManager::report_unusable(int device_index, std::string_view text_id,
                                    std::string_view reason) {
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

std::vector<std::string> DeviceManager::take_messages(const Strings& strings) {
    std::vector<std::string> messages;
    for (const UnusablePad& pad : std::exchange(unusable_, {}))
        messages.push_back(strings.get(pad.text_id, {{"name", pad.name}}));
    return messages;
}

ui::UiEvents DeviceManager::on_pad_removed(ui::DeviceId id) {
    ui::UiEvents ui_events = tag_with_device(id, {{ui::UiEvent::Interrupt}});
    const Seat* const seat = seating_.seat_with(id);
    ui_events.front().from_player = seat && seat->device() == id;

    pads_.erase(id);
    seating_.disconnect(id);
    if (last_pad_ == id)
        last_pad_ = pads_.empty() ? std::nullopt : std::optional(pads_.begin()->first);
    if (join_prompt_device_ == id) join_prompt_seconds_left_ = 0.0;
    return ui_events;
}

void DeviceManager::activate(ui::DeviceId device) {
    seating_.activate(device);
    if (device != ui::kKeyboardId) {
        last_pad_ = device;
        keyboard_.end_stroke();
    }
    show_join_prompt(device);
}

void DeviceManager::show_join_prompt(ui::DeviceId device) {
    constexpr double kJoinPromptSeconds = 5.0;
    if (!seating_.is_free(device)) return;
    join_prompt_device_ = device;
    join_prompt_seconds_left_ = kJoinPromptSeconds;
}

ui::UiEvents DeviceManager::tag_with_device(ui::DeviceId device, ui::UiEvents ui_events) const {
    const Seat* const seat = seating_.seat_with(device);
    for (ui::UiEvent& ui_event : ui_events) {
        ui_event.device = device;
        ui_event.player = (seat ? *seat : seating_.seats().front()).player;
        ui_event.from_player = seat != nullptr;
    }
    return ui_events;
}

ui::UiEvents DeviceManager::handle_event(const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED && !SDL_IsGameController(event.jdevice.which)) {
        report_unusable(event.jdevice.which, "device.unmapped",
                        "SDL has no mapping for it; give one in SDL_GAMECONTROLLERCONFIG");
    }
    if (event.type == SDL_CONTROLLERDEVICEADDED) on_pad_added(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) return on_pad_removed(event.cdevice.which);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        // A key released in another window sends no event to this one.
        keyboard_.mapper().release_all();
        return {{ui::UiEvent::Interrupt}};
    }

    if (ui::UiEvents ui_events = handle_keyboard_event(event); !ui_events.empty())
        return tag_with_device(ui::kKeyboardId, std::move(ui_events));
    for (auto& [id, pad] : pads_) {
        if (ui::UiEvents ui_events = handle_pad_event(pad, event); !ui_events.empty())
            return tag_with_device(id, std::move(ui_events));
    }
    return {};
}

ui::UiEvents DeviceManager::handle_keyboard_event(const SDL_Event& event) {
    ui::UiEvents ui_events = keyboard_.handle_event(event, settings_->bindings);
    if (has_deliberate_press(ui_events, settings_->bindings)) activate(ui::kKeyboardId);
    if (event.type != SDL_MOUSEMOTION) return ui_events;

    // A held stick sends no events, so the player would stop moving if the mouse took over.
    const Seat* const seat = seating_.seat_with(ui::kKeyboardId);
    if (seat && seat->uses_pad && seat->pad && is_held(*seat->pad)) keyboard_.end_stroke();
    if (keyboard_.has_mouse_moved()) activate(ui::kKeyboardId);
    // Until the mouse has taken over, the pointer is hidden and must not select anything.
    const bool pointer_active =
        seating_.last_used() == ui::kKeyboardId || (seat && !seat->uses_pad);
    return pointer_active ? ui_events : ui::UiEvents{};
}

ui::UiEvents DeviceManager::handle_pad_event(Gamepad& pad, const SDL_Event& event) {
    const bool was_pushed = pad.is_stick_pushed();
    ui::UiEvents ui_events = pad.handle_event(event, *settings_);
    if (has_deliberate_press(ui_events, settings_->bindings) ||
        (pad.is_stick_pushed() && !was_pushed))
        activate(pad.id());
    return ui_events;
}

ui::UiEvents DeviceManager::update(double seconds) {
    keyboard_.update(seconds);
    join_prompt_seconds_left_ -= seconds;
    ui::UiEvents ui_events;
    for (auto& [id, pad] : pads_) {
        if (const std::optional<ui::UiEvent> ui_event = pad.update(seconds))
            ui_events.push_back(tag_with_device(id, {*ui_event}).front());
    }
    return ui_events;
}

std::vector<ui::DeviceId> DeviceManager::all_devices() const {
    std::vector<ui::DeviceId> devices{ui::kKeyboardId};
    for (const auto& [id, pad] : pads_) devices.push_back(id);
    return devices;
}

bool DeviceManager::is_held(ui::DeviceId device) const {
    if (device == ui::kKeyboardId)
        return keyboard_.mapper().has_gameplay_input(settings_->bindings);
    const Gamepad& pad = pads_.at(device);
    return pad.is_stick_pushed() || pad.mapper().has_gameplay_input(settings_->bindings);
}

// A control that stays held sends no new event, but its device must regain control once the device
// that took over is released.
void DeviceManager::return_to_held_device(const Seat& seat) {
    const std::optional<ui::DeviceId> in_control = seat.device();
    if (!in_control || is_held(*in_control)) return;
    for (const ui::DeviceId device : all_devices()) {
        if (seating_.seat_with(device) == &seat && is_held(device)) activate(device);
    }
}

Input DeviceManager::take_input(const Game& game, const LevelContext& context, Vec2 ground_corner) {
    Input input;
    const Controls keyboard_controls = keyboard_.take_controls(ground_corner, *settings_);
    for (Seat& seat : seating_.seats()) {
        if (seat.player >= std::ssize(game.scene.players)) break;
        const Player& player = game.scene.players[seat.player];
        Controls& controls = input.controls[seat.player];
        if (seat.pad) controls = pads_.at(*seat.pad).take_controls(player.position, *settings_);
        if (!seat.uses_pad) controls = keyboard_controls;

        apply_toggles(controls, seat.latched, player, *settings_);
        redirect_fire(controls, seat.fire_redirect, player, settings_->toggle_recall);
        apply_fire_toggle(controls, seat.latched, *settings_);
        auto_fire(controls, player, game, context, settings_->auto_fire);
        // Mouse aim is precise, so it gets no aim assist.
        if (seat.uses_pad || !controls.aim)
            assist_aim(controls, player, game, context,
                       settings::percent_to_fraction(settings_->aim_assist));
        return_to_held_device(seat);
    }
    seating_.on_tick();
    return input;
}

void DeviceManager::suppress_mouse_fire(Input& input) const {
    for (const Seat& seat : seating_.seats()) {
        if (!seat.uses_pad) ignore_button(input.controls[seat.player], Button::Fire);
    }
}

void DeviceManager::rumble(const Events& events, const Scene& scene) {
    for (const Seat& seat : seating_.seats()) {
        if (!seat.pad || !seat.uses_pad || seat.player >= std::ssize(scene.players)) continue;
        pads_.at(*seat.pad).rumble(rumble_for(events, scene.players[seat.player]),
                                   settings::percent_to_fraction(settings_->rumble));
    }
}

// An empty `device` stands for a gamepad that is not plugged in.
ui::DeviceKind DeviceManager::brand_of(std::optional<ui::DeviceId> device) const {
    if (device == ui::kKeyboardId) return ui::DeviceKind::Keyboard;
    return device ? pads_.at(*device).brand() : ui::DeviceKind::Xbox;
}

void DeviceManager::fill_ui_context(ui::UiContext& ctx) const {
    constexpr double kPointerIdleSeconds = 3.0;
    ctx.menu_device = brand_of(seating_.last_used());
    ctx.last_pad = brand_of(last_pad_);
    ctx.devices.fill(ctx.menu_device);
    ctx.human_seats = seating_.seats().back().player + 1;
    ctx.seated_players = static_cast<std::int32_t>(seating_.seats().size());
    ctx.mouse_controls_player = false;
    for (const Seat& seat : seating_.seats()) {
        ctx.devices[seat.player] = brand_of(seat.device());
        ctx.lacks_device[seat.player] = !seat.device();
        ctx.pad_throws_grenades[seat.player] =
            seat.pad && pads_.at(*seat.pad).mapper().selected_throw() == Button::Grenade;
        ctx.mouse_controls_player = ctx.mouse_controls_player || !seat.uses_pad;
    }
    if (ctx.mouse_controls_player || seating_.last_used() == ui::kKeyboardId)
        ctx.pointer = keyboard_.pointer();
    ctx.pointer_idle = keyboard_.mouse_still_seconds() > kPointerIdleSeconds;

    ctx.connected.clear();
    for (const ui::DeviceId device : all_devices())
        ctx.connected.push_back({device, brand_of(device), seating_.is_free(device)});
    if (join_prompt_seconds_left_ > 0.0 && seating_.is_free(join_prompt_device_))
        ctx.join_hint_device = brand_of(join_prompt_device_);
}

void DeviceManager::ignore_held_buttons() {
    keyboard_.mapper().ignore_held_buttons();
    for (auto& [id, pad] : pads_) pad.mapper().ignore_held_buttons();
    for (Seat& seat : seating_.seats()) {
        seat.latched = 0;
        seat.fire_redirect = {};
    }
}

}  // namespace gg::input
