#include "input/fire_redirect.hpp"

#include "input/assists.hpp"

namespace gg::input {

void redirect_fire(Controls& controls, FireRedirect& redirect, const Player& player, bool toggles) {
    // A fire control that was already down is left alone for this long, so that a quick swing does
    // not end a burst of fire, and the last volley has time to fly before it is recalled.
    constexpr std::int32_t kQuickSwingTicks = 20;
    const bool has_shovel = controls.holds(Button::Shovel);
    const bool is_down = controls.holds_or_presses(Button::Fire);
    redirect.shovel_ticks =
        has_shovel ? std::min(redirect.shovel_ticks + 1, kQuickSwingTicks + 1) : 0;

    const bool is_held_over =
        is_down && !toggles && !redirect.recalls && redirect.shovel_ticks == kQuickSwingTicks;
    const bool is_pressed = has_shovel && (controls.presses(Button::Fire) || is_held_over);
    // The lodestone stops with the swing, or it would pull the volley straight back.
    const bool goes_on = redirect.recalls && has_shovel && player.recalling && (toggles || is_down);
    redirect.recalls = is_pressed ? !(toggles && goes_on) : goes_on;
    redirect.owns_fire =
        is_pressed || (redirect.owns_fire && is_down && !controls.presses(Button::Fire));

    if (redirect.owns_fire) ignore_button(controls, Button::Fire);
    if (redirect.recalls) controls.held |= bit(Button::Recall);
    if (redirect.recalls && is_pressed) controls.pressed |= bit(Button::Recall);
}

}  // namespace gg::input
