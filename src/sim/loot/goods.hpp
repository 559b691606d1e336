#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Carrying, pricing and selling grave goods. How they fly is in volley_flight.hpp.
namespace gg {

std::int32_t good_price(const Stack& good, const Rules& rules);

// Returns the most that kills can add to a good's price.
std::int32_t max_price_gain(ItemId good, const Rules& rules);

// Returns the player's first empty slot, or null.
template <class AnyPlayer>
auto* free_good_slot(AnyPlayer& player) {
    const auto slot = std::find_if(player.goods.begin(), player.goods.end(),
                                   [](const Stack& each) { return each.count == 0; });
    return slot == player.goods.end() ? nullptr : &*slot;
}

bool holds_goods(const Player& player);

// Calls `callback` with every grave good that is in nobody's slots.
template <class AnyScene, class Callback>
void for_each_loose_good(AnyScene& scene, const Rules& rules, const Callback& callback) {
    for (const ItemId item : rules.items.ids()) {
        if (!rules.items[item].good) continue;
        for (auto& good : scene.loot[item.index]) callback(good);
    }
}

// Returns false for a grave good that waits for another player who threw it, or that would be one
// too many. The goods that a player has thrown count toward that limit.
bool can_claim_loot(const Scene& scene, const Rules& rules, const Player& player, const Loot& loot);

// Moves the player's goods from their slots into the pile, and returns how many it moved.
std::int32_t add_goods_to_pile(Scene& scene, const Rules& rules, Player& player);

// Takes the good in place of the cheapest one that the player holds, which is dropped.
void swap_good(Scene& scene, const LevelContext& context, Player& player, Loot& good,
               Events& events);

// Credits one kill to each good that the player holds or has thrown.
void raise_good_prices(Scene& scene, const Rules& rules, Player& player);

// Returns true while the players are in a level with a trader.
bool can_sell_goods(const Scene& scene);

// Does nothing if the slot is empty or does not exist.
void sell_good(Scene& scene, const Rules& rules, Player& player, std::int32_t slot, Events& events);

}  // namespace gg
