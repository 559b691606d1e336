#pragma once

#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

// Rules for several players on one side, where the terms say that they are together.
namespace gg {

// Stops a step that would take a player out of the frame that all share. It moves nobody, so it
// can push nobody into a wall.
void keep_together(Scene& scene, const Rules& rules);

// What a player can pay with: all the wallets together, but in the arena only that player's own.
std::int64_t gold_to_spend(const Scene& scene, const Player& payer);

// Takes no more than that, from the payer's own wallet first.
void spend_gold(Scene& scene, Player& payer, std::int32_t price);

// Revives a fallen player, with a little health and a moment of grace.
void get_up(const Rules& rules, Player& player, Events& events);

// A fallen player gets up once a friend has stood over her for long enough.
void revive_fallen(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
