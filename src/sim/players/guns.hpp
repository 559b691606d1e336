#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"

namespace gg {

// Firing and reloading the gun in her hand.
void work_gun(Scene& scene, const Stage& stage, Player& player, Events& events);

// How many more shots the gun in her hand could fire, with all her clips.
std::int64_t rounds_carried(const Player& player, const Rules& rules);

const WeaponKind& weapon_kind(const Rules& rules, ItemId gun);

}  // namespace gg
