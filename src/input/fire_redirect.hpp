#pragma once

#include "sim/state/player.hpp"

namespace gg::input {

// Nobody can shoot while holding the shovel, so the fire control then works the lodestone. That
// puts a whole rally on the two triggers, or the two mouse buttons.
struct FireRedirect {
    std::int32_t shovel_ticks = 0;  // how long the shovel has been held
    bool owns_fire = false;         // the gun ignores the fire control until it is released
    bool recalls = false;
};

// Call this once a tick, after the shovel's and the lodestone's toggles and before the fire
// control's. With `toggles`, one press starts the lodestone and the next one stops it.
void redirect_fire(Controls& controls, FireRedirect& redirect, const Player& player, bool toggles);

}  // namespace gg::input
