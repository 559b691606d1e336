#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Returns the ground area in which volleyed loot hits the switch.
Box hit_box(const Switch& target, const Tuning& tuning);

inline bool can_use_by_hand(const Switch& target) {
    return !target.def.bank_shot && !(target.def.latch && target.on);
}

void use_switch(const Scene& scene, Switch& target, Events& events);

// Turns the switches that volleyed loot has just hit. The loot drops there.
void update_switches(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
