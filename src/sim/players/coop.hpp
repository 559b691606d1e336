#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"
#include "sim/state/scene.hpp"

// Rules for co-op, in which several players are on the same side.
namespace gg {

// Cancels any velocity that would take a player off a screen that they share. It never changes a
// position, so it cannot push anyone into a wall.
void keep_players_on_screen(Scene& scene, const Rules& rules);

// Returns the gold that a player can spend: the total of all wallets, or in the arena only their
// own.
std::int64_t gold_to_spend(const Scene& scene, const Player& payer);

// Pays from the payer's own wallet first. `price` must not exceed gold_to_spend.
void spend_gold(Scene& scene, Player& payer, std::int32_t price);

// The same for the items in bags. A player who has dropped out cannot keep a key from the others.
std::int32_t items_to_spend(const Scene& scene, const Player& payer, ItemId item);
void spend_items(Scene& scene, Player& payer, ItemId item, std::int32_t count);

// Revives a fallen player with a little health and brief invulnerability.
void revive_player(const Rules& rules, Player& player, Events& events);

// Revives each fallen player once a teammate has stood next to them for long enough.
void update_revives(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
