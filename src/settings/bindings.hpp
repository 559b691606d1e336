#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/kinds.hpp"

// Which key or button does what.
namespace gg::settings {

// In the order that lists show them.
enum class Action {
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
    Throw,  // whichever of those two was chosen last; it saves a gamepad a button
    ChoosePowerup,
    ChooseGrenade,
    Walk,
    Bag,
    Pause,
    Screenshot,
    FullScreen,
    Diagnostics
};
inline constexpr Names<23> kActionNames{
    "up",      "down",    "left",       "right",          "fire",           "shovel",
    "recall",  "dodge",   "interact",   "reload",         "potion",         "swap",
    "powerup", "grenade", "throw",      "choose_powerup", "choose_grenade", "walk",
    "bag",     "pause",   "screenshot", "full_screen",    "diagnostics"};

// One thing that can be pressed.
struct Binding {
    enum Kind {
        None,
        Key,        // the code is an SDL_Scancode: a position, whatever letter is printed there
        Mouse,      // an SDL_BUTTON_*
        Wheel,      // turned either way
        PadButton,  // an SDL_GameControllerButton
        Trigger     // an SDL_GameControllerAxis
    };

    Kind kind = None;
    int code = 0;

    bool operator==(const Binding&) const = default;
    bool operator<(const Binding& other) const {
        return std::pair{kind, code} < std::pair{other.kind, other.code};
    }
    bool is_on_gamepad() const { return kind == PadButton || kind == Trigger; }
};

// Each action has two places on the keyboard or mouse, and one on a gamepad.
enum Slot : std::size_t { FirstKey, SecondKey, OnGamepad };
inline constexpr std::array kAllSlots{FirstKey, SecondKey, OnGamepad};
inline constexpr Names<3> kSlotNames{"key", "key2", "pad"};

using Slots = std::array<Binding, kSlotNames.size()>;

struct Bindings {
    std::array<Slots, kActionNames.size()> slots{};

    bool operator==(const Bindings&) const = default;
    Slots& operator[](Action action) { return slots[static_cast<std::size_t>(action)]; }
    const Slots& operator[](Action action) const { return slots[static_cast<std::size_t>(action)]; }
};

Bindings usual_bindings();
// The key that starts a lost game again, whatever else it does.
Binding retry_key();

std::vector<Action> all_actions();
// Whether one of the action's slots holds it. False for Binding::None.
bool is_bound(const Bindings& bindings, Action action, Binding binding);
// More than one is a conflict. It is allowed, and the press then does them all.
std::vector<Action> actions_of(const Bindings& bindings, Binding binding);
// Whether a slot can hold it.
bool suits(Binding binding, Slot slot);

// As the settings file has it: "Left Shift", "mouse right", "lefttrigger", "none".
std::string name_of(Binding binding);
std::optional<Binding> binding_named(std::string_view name, Slot slot);

// The character that the keyboard's layout puts on a key, in capitals, if it has one.
std::optional<char32_t> character_on(Binding key);

}  // namespace gg::settings
