#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/rules/kinds.hpp"

// Maps keys and buttons to actions.
namespace gg::settings {

// The actions are listed in the order that the menus show them.
enum class InputAction {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Shovel,
    Recall,
    Dodge,
    Interact,
    Reload,
    Potion,
    Swap,
    Powerup,
    Grenade,
    Throw,  // throws the power-up or grenade, whichever was chosen last; saves a button
    ChoosePowerup,
    ChooseGrenade,
    Walk,
    Mark,
    Bag,
    Pause,
    Screenshot,
    FullScreen,
    Diagnostics
};
inline constexpr Names<24> kActionNames{
    "up",      "down",    "left",     "right",          "fire",           "shovel",
    "recall",  "dodge",   "interact", "reload",         "potion",         "swap",
    "powerup", "grenade", "throw",    "choose_powerup", "choose_grenade", "walk",
    "mark",    "bag",     "pause",    "screenshot",     "full_screen",    "diagnostics"};

// A key, button, trigger or wheel that an action can be bound to.
struct Binding {
    enum BindingKind {
        None,
        Key,        // the code is an SDL_Scancode: a physical position, not a letter
        Mouse,      // an SDL_BUTTON_*
        Wheel,      // turned either way
        PadButton,  // an SDL_GameControllerButton
        Trigger     // an SDL_GameControllerAxis
    };

    BindingKind kind = None;
    int code = 0;

    bool operator==(const Binding&) const = default;
    bool operator<(const Binding& other) const {
        return std::pair{kind, code} < std::pair{other.kind, other.code};
    }
    bool is_on_gamepad() const { return kind == PadButton || kind == Trigger; }
};

// Each action has two binding slots for the keyboard or mouse, and one for a gamepad.
enum Slot : std::size_t { FirstKey, SecondKey, OnGamepad };
inline constexpr std::array kAllSlots{FirstKey, SecondKey, OnGamepad};
inline constexpr Names<3> kSlotNames{"key", "key2", "pad"};

using Slots = std::array<Binding, kSlotNames.size()>;

struct Bindings {
    std::array<Slots, kActionNames.size()> slots{};

    bool operator==(const Bindings&) const = default;
    Slots& operator[](InputAction action) { return slots[static_cast<std::size_t>(action)]; }
    const Slots& operator[](InputAction action) const {
        return slots[static_cast<std::size_t>(action)];
    }
};

Bindings default_bindings();
// Returns the key that restarts a lost game. It works even if it is also bound to an action.
Binding retry_key();

std::vector<InputAction> all_actions();
// Returns true if one of the action's slots holds the binding. Binding::None is never bound.
bool is_bound(const Bindings& bindings, InputAction action, Binding binding);
// Returns the actions that use the binding. Conflicts are allowed: a press triggers all of them.
std::vector<InputAction> actions_of(const Bindings& bindings, Binding binding);
// Returns true if the slot can hold the binding.
bool fits_slot(Binding binding, Slot slot);

// Returns the name used in the settings file, such as "Left Shift", "mouse right", "lefttrigger" or
// "none".
std::string name_of(Binding binding);
std::optional<Binding> parse_binding(std::string_view name, Slot slot);

// Returns the upper-case character that the current keyboard layout gives the key, if there is one.
std::optional<char32_t> key_character(Binding key);

}  // namespace gg::settings
