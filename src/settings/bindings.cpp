#include "settings/bindings.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "core/text.hpp"

namespace gg::settings {
namespace {

constexpr Names<5> kMouseButtonNames{"left", "middle", "right", "back", "forward"};

constexpr Binding key(SDL_Scancode code) {
    return {Binding::Key, code};
}
constexpr Binding pad(SDL_GameControllerButton button) {
    return {Binding::PadButton, button};
}

// Uses SDL's name for the key, or "key N" if SDL has no name for it or the name is not unique.
std::string key_name(int code) {
    const char* const name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    return SDL_GetScancodeFromName(name) == code ? name : fmt::format("key {}", code);
}

std::vector<Binding> all_bindings() {
    std::vector<Binding> all{{},
                             {Binding::Wheel},
                             {Binding::Trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                             {Binding::Trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}};
    for (int code = SDL_BUTTON_LEFT; code <= SDL_BUTTON_X2; ++code)
        all.push_back({Binding::Mouse, code});
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; ++code)
        all.push_back({Binding::PadButton, code});
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code)
        all.push_back({Binding::Key, code});
    return all;
}

// Converts a letter to upper case. It covers the alphabets in the game's fonts, and ignores the C
// locale.
char32_t to_upper_letter(char32_t letter) {
    constexpr char32_t kCaseOffset = U'a' - U'A';
    const bool is_lower = (letter >= U'a' && letter <= U'z') ||
                          (letter >= U'à' && letter <= U'þ' && letter != U'÷') ||
                          (letter >= U'а' && letter <= U'я');
    if (letter == U'ё') return U'Ё';
    return is_lower ? letter - kCaseOffset : letter;
}

}  // namespace

Bindings default_bindings() {
    constexpr Binding kNone;
    Bindings defaults;
    defaults[InputAction::Up] = {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP)};
    defaults[InputAction::Down] = {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN)};
    defaults[InputAction::Left] = {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT)};
    defaults[InputAction::Right] = {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT)};
    defaults[InputAction::Fire] = {Binding{Binding::Mouse, SDL_BUTTON_LEFT}, key(SDL_SCANCODE_J),
                                   Binding{Binding::Trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}};
    defaults[InputAction::Shovel] = {Binding{Binding::Mouse, SDL_BUTTON_RIGHT}, key(SDL_SCANCODE_K),
                                     Binding{Binding::Trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT}};
    defaults[InputAction::Recall] = {key(SDL_SCANCODE_LSHIFT), key(SDL_SCANCODE_RSHIFT),
                                     pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)};
    defaults[InputAction::Dodge] = {key(SDL_SCANCODE_SPACE), kNone,
                                    pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};
    defaults[InputAction::Interact] = {key(SDL_SCANCODE_E), kNone, pad(SDL_CONTROLLER_BUTTON_A)};
    defaults[InputAction::Reload] = {key(SDL_SCANCODE_R), kNone, pad(SDL_CONTROLLER_BUTTON_X)};
    defaults[InputAction::Potion] = {key(SDL_SCANCODE_F), kNone, pad(SDL_CONTROLLER_BUTTON_B)};
    defaults[InputAction::Swap] = {Binding{Binding::Wheel}, key(SDL_SCANCODE_X),
                                   pad(SDL_CONTROLLER_BUTTON_Y)};
    defaults[InputAction::Powerup] = {key(SDL_SCANCODE_Q)};
    defaults[InputAction::Grenade] = {key(SDL_SCANCODE_G)};
    defaults[InputAction::Throw][OnGamepad] = pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    defaults[InputAction::ChoosePowerup][OnGamepad] = pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    defaults[InputAction::ChooseGrenade][OnGamepad] = pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    defaults[InputAction::Walk] = {key(SDL_SCANCODE_LCTRL), key(SDL_SCANCODE_RCTRL)};
    defaults[InputAction::Mark] = {key(SDL_SCANCODE_C), kNone,
                                   pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)};
    defaults[InputAction::Bag] = {key(SDL_SCANCODE_TAB), kNone, pad(SDL_CONTROLLER_BUTTON_BACK)};
    defaults[InputAction::Pause] = {key(SDL_SCANCODE_P), Binding{Binding::Mouse, SDL_BUTTON_MIDDLE},
                                    pad(SDL_CONTROLLER_BUTTON_START)};
    defaults[InputAction::Screenshot] = {key(SDL_SCANCODE_F12)};
    defaults[InputAction::FullScreen] = {key(SDL_SCANCODE_F11)};
    defaults[InputAction::Diagnostics] = {key(SDL_SCANCODE_F3)};
    return defaults;
}

Binding retry_key() {
    return key(SDL_SCANCODE_R);
}

std::vector<InputAction> all_actions() {
    std::vector<InputAction> actions;
    for (std::size_t index = 0; index < kActionNames.size(); ++index)
        actions.push_back(static_cast<InputAction>(index));
    return actions;
}

bool is_bound(const Bindings& bindings, InputAction action, Binding binding) {
    const Slots& slots = bindings[action];
    return binding.kind != Binding::None &&
           std::find(slots.begin(), slots.end(), binding) != slots.end();
}

std::vector<InputAction> actions_of(const Bindings& bindings, Binding binding) {
    std::vector<InputAction> actions = all_actions();
    std::erase_if(actions,
                  [&](InputAction action) { return !is_bound(bindings, action, binding); });
    return actions;
}

bool fits_slot(Binding binding, Slot slot) {
    // Escape always pauses or goes back and cannot be rebound, so no bindings can lock a player out
    // of the menus.
    if (binding == key(SDL_SCANCODE_ESCAPE)) return false;
    if (binding.kind == Binding::Mouse && binding.code > SDL_BUTTON_X2) return false;
    return binding.kind == Binding::None || binding.is_on_gamepad() == (slot == OnGamepad);
}

std::string name_of(Binding binding) {
    switch (binding.kind) {
        case Binding::Key:
            return key_name(binding.code);
        case Binding::Mouse:
            return fmt::format("mouse {}", kMouseButtonNames.at(binding.code - SDL_BUTTON_LEFT));
        case Binding::Wheel:
            return "mouse wheel";
        case Binding::PadButton:
            return SDL_GameControllerGetStringForButton(
                static_cast<SDL_GameControllerButton>(binding.code));
        case Binding::Trigger:
            return SDL_GameControllerGetStringForAxis(
                static_cast<SDL_GameControllerAxis>(binding.code));
        case Binding::None:
            break;
    }
    return "none";
}

std::optional<Binding> parse_binding(std::string_view name, Slot slot) {
    const std::string wanted = trim_lower(name);
    for (const Binding binding : all_bindings()) {
        if (fits_slot(binding, slot) && trim_lower(name_of(binding)) == wanted) return binding;
    }
    return std::nullopt;
}

std::optional<char32_t> key_character(Binding key) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code));
    const bool is_printable =
        code > SDLK_SPACE && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0;
    if (!is_printable) return std::nullopt;
    return to_upper_letter(static_cast<char32_t>(code));
}

}  // namespace gg::settings
