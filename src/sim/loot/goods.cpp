#include "sim/loot/goods.hpp"

#include "sim/loot/flight.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"

namespace gg {

std::int32_t good_price(const Stack& good, const Rules& rules) {
    return std::min(rules.items[good.item].price + good.data.price_gain, kMaxTotal);
}

std::int32_t max_price_gain(ItemId good, const Rules& rules) {
    return scale_count(rules.items[good].price, rules.tuning.goods.max_price_factor - 1.0f);
}

bool holds_goods(const Player& player) {
    return std::any_of(player.goods.begin(), player.goods.end(),
                       [](const Stack& slot) { return slot.count > 0; });
}

bool can_claim_loot(const Scene& scene, const Rules& rules, const Player& player,
                    const Loot& loot) {
    if (!rules.items[loot.stack.item].good || loot.thrown_by == player.index) return true;
    if (loot.thrown_by && !scene.modifiers.pvp) {
        const Player& thrower = scene.players[*loot.thrown_by];
        if (thrower.alive() && free_good_slot(thrower)) return false;
    }
    std::int64_t owned = 0;
    for (const Stack& slot : player.goods) owned += slot.count;
    for_each_loose_good(scene, rules, [&](const Loot& good) {
        if (good.thrown_by == player.index) owned += good.stack.count;
    });
    return owned < std::ssize(player.goods);
}

std::int32_t add_goods_to_pile(Scene& scene, const Rules& rules, Player& player) {
    std::int32_t moved = 0;
    for (Stack& slot : player.goods) {
        if (slot.count == 0) continue;
        Loot& loot = spawn_loot(scene, rules, std::exchange(slot, {}), player.position);
        grab_loot(loot, LootMotion::Gathered, player.index);
        loot.thrown_by = player.index;
        ++moved;
    }
    return moved;
}

void swap_good(Scene& scene, const LevelContext& context, Player& player, Loot& good,
               Events& events) {
    const Stack taken{good.stack.item, 1, good.stack.data};
    --good.stack.count;
    finish_pickup(scene, good, player, taken, events);

    Stack& cheapest = *std::min_element(
        player.goods.begin(), player.goods.end(), [&](const Stack& a, const Stack& b) {
            return good_price(a, context.rules) < good_price(b, context.rules);
        });
    drop_stack(scene, context, player, std::exchange(cheapest, taken), events);
}

void raise_good_prices(Scene& scene, const Rules& rules, Player& player) {
    const auto raise = [&](Stack& good) {
        std::int32_t& gain = good.data.price_gain;
        gain += std::clamp(max_price_gain(good.item, rules) - gain, 0,
                           rules.tuning.goods.price_per_kill);
    };
    for (Stack& slot : player.goods) {
        if (slot.count > 0) raise(slot);
    }
    for_each_loose_good(scene, rules, [&](Loot& loot) {
        if (loot.thrown_by == player.index) raise(loot.stack);
    });
}

bool can_sell_goods(const Scene& scene) {
    return !scene.traders.empty() && scene.outcome == Outcome::Playing;
}

void sell_good(Scene& scene, const Rules& rules, Player& player, std::int32_t slot,
               Events& events) {
    if (slot < 0 || slot >= std::ssize(player.goods) || player.goods[slot].count == 0) return;
    Stack good = std::exchange(player.goods[slot], {});
    const std::int32_t paid = add_gold(player, good_price(good, rules), rules.tuning);
    events.emplace_back(GoodSold{player.index, good.item, paid, player.position});
    consume_items(scene, good, good.count);
}

}  // namespace gg
