#include "sim/runs/stalls.hpp"

#include "content/tables.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/weapons.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

bool is_bought(const Savings& savings, const Rules& rules, Id<Unlock> unlock) {
    const std::vector<std::string>& bought = savings.unlocked;
    return std::find(bought.begin(), bought.end(), rules.unlocks.name(unlock)) != bought.end();
}

bool is_locked(const Scene& scene, const Rules& rules, ItemId item) {
    return std::any_of(rules.unlocks.ids().begin(), rules.unlocks.ids().end(), [&](Id<Unlock> id) {
        const Unlock& unlock = rules.unlocks[id];
        return unlock.item == item && !unlock.is_gift && !is_bought(scene.savings, rules, id);
    });
}

bool everyone_holds(const Scene& scene, const Rules& rules, ItemId item) {
    const std::optional<WeaponKind>& weapon = rules.items[item].weapon;
    if (!weapon) return has_relic(scene, item);
    return std::all_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
        const std::optional<Stack>& gun = player.weapon_in(weapon->slot);
        return player.absent() || (gun && gun->item == item);
    });
}

bool is_worth_offering(const Scene& scene, const Rules& rules, ItemId item) {
    const auto offers_it = [&](const Stall& stall) { return stall.item == item; };
    return !is_locked(scene, rules, item) && !everyone_holds(scene, rules, item) &&
           std::none_of(scene.stalls.begin(), scene.stalls.end(), offers_it);
}

std::optional<Drop> roll_relic(Scene& scene, const Rules& rules) {
    std::vector<ItemId> choices;
    for (const ItemId item : rules.items.ids()) {
        if (rules.items[item].relic && is_worth_offering(scene, rules, item))
            choices.push_back(item);
    }
    if (choices.empty()) return std::nullopt;
    const auto last = static_cast<std::int32_t>(choices.size()) - 1;
    return Drop{choices[roll_whole(scene.random, 0, last)]};
}

std::optional<Drop> roll_ware(Scene& scene, const Rules& rules, std::size_t number) {
    constexpr int kTries = 24;
    const std::vector<std::optional<TableId>>& wares = rules.modes.shift.wares;
    const std::optional<TableId> table =
        wares.empty() ? std::nullopt : wares[number % wares.size()];
    if (!table) return roll_relic(scene, rules);
    for (int tried = 0; tried < kTries; ++tried) {
        const std::optional<Drop> drop = roll_table(rules.tables, *table, scene.random);
        if (drop && is_worth_offering(scene, rules, drop->item)) return drop;
    }
    return std::nullopt;
}

// The first in the data that is neither bought nor on another stall.
void offer_unlock(const Scene& scene, const Rules& rules, Stall& stall) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        const std::string& name = rules.unlocks.name(id);
        const auto offers_it = [&](const Stall& other) { return other.unlock == name; };
        if (is_bought(scene.savings, rules, id) ||
            std::any_of(scene.stalls.begin(), scene.stalls.end(), offers_it))
            continue;
        const Unlock& unlock = rules.unlocks[id];
        stall = {stall.position, stall.offers, unlock.item, unlock.count, unlock.price, name};
        return;
    }
}

void clear_stall(Stall& stall) {
    stall = {stall.position, stall.offers};
}

void clear_stalls(Scene& scene, Offering offers) {
    for (Stall& stall : scene.stalls) {
        if (stall.offers == offers) clear_stall(stall);
    }
}

// Her own wallet first, then her friends'.
void pay(Scene& scene, Player& buyer, std::int32_t price) {
    scene.gold_spent += price;
    const auto pay_from = [&price](Player& player) {
        const std::int32_t part = std::min(price, player.coins);
        player.coins -= part;
        price -= part;
    };
    pay_from(buyer);
    for (Player& player : scene.players) pay_from(player);
}

// It is laid at her feet, so that what she has no room for is not lost.
void deliver(Scene& scene, const Stage& stage, Player& player, const Drop& goods, Events& events) {
    const Rules& rules = stage.rules;
    Loot& loot = lay_loot(scene, rules, make_stack(scene, rules, goods.item, goods.count),
                          within_reach(scene, stage, player.position));
    if (rules.items[goods.item].weapon) take_weapon(scene, stage, player, loot, events);
}

void give_to_all(Scene& scene, const Rules& rules, const Unlock& gift) {
    for (Player& player : scene.players) give(scene, rules, player, gift.item, gift.count);
}

void buy_unlock(Scene& scene, const Rules& rules, Stall& stall) {
    scene.savings.bank -= stall.price;
    scene.savings.unlocked.push_back(stall.unlock);
    const auto id = rules.unlocks.find(stall.unlock);
    if (id && rules.unlocks[*id].is_gift) give_to_all(scene, rules, rules.unlocks[*id]);
    clear_stall(stall);
}

}  // namespace

void stock_stalls(Scene& scene, const Rules& rules, Offering offers) {
    clear_stalls(scene, offers);
    std::size_t number = 0;
    for (Stall& stall : scene.stalls) {
        if (stall.offers != offers) continue;
        if (offers == Offering::Unlock) {
            offer_unlock(scene, rules, stall);
            continue;
        }
        const bool is_free = offers == Offering::Relic;
        const std::optional<Drop> drop =
            is_free ? roll_relic(scene, rules) : roll_ware(scene, rules, number++);
        if (!drop) continue;
        stall.item = drop->item;
        stall.count = drop->count;
        const float factor = static_cast<float>(drop->count) * scene.terms.prices;
        stall.price = is_free ? 0 : scaled(rules.items[drop->item].price, factor);
    }
}

bool can_afford(const Scene& scene, const Stall& stall) {
    const bool from_bank = stall.offers == Offering::Unlock;
    return (from_bank ? scene.savings.bank : gold_carried(scene)) >= stall.price;
}

void use_stall(Scene& scene, const Stage& stage, Player& player, Stall& stall, Events& events) {
    if (!stall.item || !player.alive() || scene.outcome != Outcome::Playing) return;
    const Drop goods{*stall.item, stall.count};
    if (!can_afford(scene, stall)) {
        events.emplace_back(PurchaseRefused{player.index, goods.item, stall.price, stall.position});
        return;
    }
    if (stall.offers == Offering::Relic) {
        clear_stalls(scene, Offering::Relic);
    } else {
        events.emplace_back(Purchased{player.index, goods.item, goods.count, stall.price,
                                      stall.offers == Offering::Unlock, stall.position});
    }
    if (stall.offers == Offering::Unlock) {
        buy_unlock(scene, stage.rules, stall);
        return;
    }
    pay(scene, player, stall.price);
    clear_stall(stall);
    if (!stage.rules.items[goods.item].relic) {
        deliver(scene, stage, player, goods, events);
        return;
    }
    give(scene, stage.rules, player, goods.item, 1);
    events.emplace_back(RelicTaken{player.index, goods.item, stall.position});
}

Stall* numbered_stall(Scene& scene, bool of_relics, std::int32_t number) {
    for (Stall& stall : scene.stalls) {
        if ((stall.offers == Offering::Relic) == of_relics && number-- == 0) return &stall;
    }
    return nullptr;
}

void hand_out_gifts(Scene& scene, const Rules& rules, Player& player) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (rules.unlocks[id].is_gift && is_bought(scene.savings, rules, id))
            give(scene, rules, player, rules.unlocks[id].item, rules.unlocks[id].count);
    }
}

}  // namespace gg
