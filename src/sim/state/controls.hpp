#pragma once

#include <cstdint>
#include <optional>

#include "content/bounds.hpp"
#include "content/ids.hpp"
#include "core/geometry.hpp"

namespace gg {

enum class Button {
    Fire,
    Shovel,
    Recall,
    Dodge,
    Jetpack,
    Walk,
    Reload,
    Interact,
    Swap,
    Grenade,
    Powerup,
    Potion
};
inline constexpr Names<12> kButtonNames{"fire",    "shovel",  "recall",  "dodge",
                                        "jetpack", "walk",    "reload",  "interact",
                                        "swap",    "grenade", "powerup", "potion"};

// A bit for each Button.
using Buttons = std::uint16_t;

constexpr Buttons bit(Button button) {
    return static_cast<Buttons>(1U << static_cast<unsigned>(button));
}

// One player's sticks and buttons during one tick.
struct Controls {
    Vec2 move{};                // its length is at most 1
    std::optional<Vec2> aim{};  // a point on the ground; none aims along the movement
    Buttons held = 0;           // down at the end of the tick
    Buttons pressed = 0;        // went down since the last tick, even if since released

    GG_FIELDS(move, aim, held, pressed)

    void clamp_to(const Bounds& /*bounds*/) { clamp_components(move, 1.0f); }

    void set(Buttons buttons, bool down) {
        if (down) pressed |= buttons;
        held = down ? held | buttons : held & ~buttons;
    }
    bool holds(Button button) const { return (held & bit(button)) != 0; }
    bool presses(Button button) const { return (pressed & bit(button)) != 0; }
    bool holds_or_presses(Button button) const { return holds(button) || presses(button); }
};

}  // namespace gg
