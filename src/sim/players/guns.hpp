#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

namespace gg {

// Fires and reloads the gun in the player's hand.
void update_gun(Scene& scene, const LevelContext& context, Player& player, Events& events);

// Returns how many more shots the gun in hand could fire, counting the player's clips.
std::int64_t rounds_carried(const Player& player, const Rules& rules);

const WeaponKind& weapon_kind(const Rules& rules, ItemId gun);

}  // namespace gg
