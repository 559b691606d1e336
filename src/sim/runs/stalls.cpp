#include "sim/runs/stalls.hpp"

#include "content/rules/loot_tables.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/coop.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/relics/offers.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/unlocks.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

bool everyone_holds(const Scene& scene, const Rules& rules, ItemId item) {
    const std::optional<WeaponKind>& weapon = rules.items[item].weapon;
    if (!weapon) return !can_take_relic(scene, rules, item);
    return std::all_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
        const std::optional<Stack>& gun = player.weapon_in(weapon->slot);
        return player.absent() || (gun && gun->item == item);
    });
}

bool is_useful_offer(const Scene& scene, const Rules& rules, ItemId item) {
    return !is_item_locked(scene.savings, rules, item) && !everyone_holds(scene, rules, item);
}

template <class Predicate>
std::optional<Drop> roll_ware(const Rules& rules, LootTableId table, Random rng,
                              const Predicate& is_eligible) {
    constexpr int kTries = 24;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const std::optional<Drop> drop = roll_table(rules.tables, table, rng);
        if (drop && is_eligible(drop->item)) return drop;
    }
    return std::nullopt;
}

// Stalls of wares use the mode's tables in turn. Returns nothing if the stall offers a
// relic.
std::optional<LootTableId> stall_table(const Scene& scene, const Rules& rules, const Stall& stall) {
    const std::vector<std::optional<LootTableId>>& wares =
        scene.modifiers.endless_wares ? rules.modes.endless.wares : rules.modes.shift.wares;
    if (stall.offers != StallKind::Wares || wares.empty()) return std::nullopt;
    const auto before = std::count_if(scene.stalls.data(), &stall, [](const Stall& other) {
        return other.offers == StallKind::Wares;
    });
    return wares[static_cast<std::size_t>(before) % wares.size()];
}

bool is_on_a_stall(const Scene& scene, ItemId item) {
    return std::any_of(scene.stalls.begin(), scene.stalls.end(),
                       [item](const Stall& stall) { return stall.item == item; });
}

bool offers_a_relic(const Stall& stall, const Rules& rules) {
    return stall.item && !is_paid_from_bank(stall) && rules.items[*stall.item].relic;
}

void put_on_stall(const Scene& scene, const Rules& rules, Stall& stall, const Drop& drop) {
    stall.item = drop.item;
    stall.count = drop.count;
    if (stall.offers == StallKind::Relic) return;
    stall.price = scale_count(rules.items[drop.item].price,
                              static_cast<float>(drop.count) * scene.modifiers.prices);
}

enum class OfferFilter { Any, UsefulOnly };

// Stocks the stall with an item that no other stall has, or leaves it empty.
void roll_offer(const Scene& scene, const Rules& rules, Stall& stall, std::int32_t wave,
                OfferFilter filter) {
    stall.clear();
    const auto is_eligible = [&](ItemId item) {
        return !is_on_a_stall(scene, item) &&
               (filter == OfferFilter::Any || is_useful_offer(scene, rules, item));
    };
    const Random rng = loot_rng(scene, LootSource::Stall, &stall - scene.stalls.data(), wave);
    const std::optional<LootTableId> table = stall_table(scene, rules, stall);
    const std::optional<Drop> drop = table ? roll_ware(rules, *table, rng, is_eligible)
                                           : roll_relic(scene, rules, rng, is_eligible);
    if (drop) put_on_stall(scene, rules, stall, *drop);
}

// A reroll stall's count is how often it has been used. It is shut while no relic is on offer.
void price_rerolls(Scene& scene, const Rules& rules) {
    const OfferTuning& tuning = rules.tuning.offers;
    const bool is_open =
        std::any_of(scene.stalls.begin(), scene.stalls.end(),
                    [&](const Stall& stall) { return offers_a_relic(stall, rules); });
    for (Stall& stall : scene.stalls) {
        if (stall.offers != StallKind::Reroll) continue;
        const auto price = static_cast<std::int32_t>(std::min<std::int64_t>(
            tuning.reroll_price + std::int64_t{tuning.reroll_price_gain} * stall.count, kMaxCount));
        stall.price = is_open ? std::max(1, scale_count(price, scene.modifiers.prices)) : 0;
    }
}

// Replaces each relic on offer with one that was not. An offer stays if there is no such relic.
void reroll_relics(Scene& scene, const Rules& rules, std::int32_t use) {
    const std::vector<Stall> before = scene.stalls;
    const auto is_eligible = [&](ItemId item) {
        const auto offered_it = [item](const Stall& stall) { return stall.item == item; };
        return is_useful_offer(scene, rules, item) && !is_on_a_stall(scene, item) &&
               std::none_of(before.begin(), before.end(), offered_it);
    };
    for (Stall& stall : scene.stalls) {
        if (!stall.item || !offers_a_relic(stall, rules)) continue;
        // The old offer picks the stream, so that each wave of Endless rerolls differently.
        const Random rng = loot_rng(scene, LootSource::Stall, stall.item->index, -use);
        if (const std::optional<Drop> drop = roll_relic(scene, rules, rng, is_eligible))
            put_on_stall(scene, rules, stall, *drop);
    }
}

void buy_reroll(Scene& scene, const Rules& rules, Player& player, Stall& stall, Events& events) {
    events.emplace_back(StallsRerolled{player.index, stall.price, stall.position});
    spend_gold(scene, player, stall.price);
    scene.gold_spent += stall.price;
    reroll_relics(scene, rules, ++stall.count);
    price_rerolls(scene, rules);
}

void clear_stalls(Scene& scene, StallKind offers) {
    for (Stall& stall : scene.stalls) {
        if (stall.offers == offers) stall.clear();
    }
}

// Drops the goods at the player's feet, so that nothing is lost if the bag is full.
void deliver_purchase(Scene& scene, const LevelContext& context, Player& player, const Drop& goods,
                      Events& events) {
    const Rules& rules = context.rules;
    Loot& loot = spawn_loot(scene, rules, make_stack(scene, rules, goods.item, goods.count),
                            nearest_reachable_point(scene, context, player.position));
    if (rules.items[goods.item].weapon) pick_up_weapon(scene, context, player, loot, events);
}

}  // namespace

void stock_stalls(Scene& scene, const Rules& rules, std::optional<StallKind> only,
                  std::int32_t wave) {
    const auto for_each_selected = [&](std::initializer_list<StallKind> offerings,
                                       const auto& visit) {
        for (const StallKind offers : offerings) {
            for (Stall& stall : scene.stalls) {
                if (stall.offers == offers && offers == only.value_or(offers)) visit(stall);
            }
        }
    };
    for_each_selected({StallKind::Relic, StallKind::Wares, StallKind::Unlock, StallKind::Debt},
                      std::mem_fn(&Stall::clear));

    // Roll every offer from the seed first, and only then replace the useless ones. That way, what
    // the players hold or have unlocked does not affect the other stalls.
    for_each_selected({StallKind::Relic, StallKind::Wares}, [&](Stall& stall) {
        roll_offer(scene, rules, stall, wave, OfferFilter::Any);
    });
    for_each_selected({StallKind::Relic, StallKind::Wares}, [&](Stall& stall) {
        if (!stall.item || !is_useful_offer(scene, rules, *stall.item))
            roll_offer(scene, rules, stall, wave, OfferFilter::UsefulOnly);
    });
    for_each_selected({StallKind::Unlock, StallKind::Debt},
                      [&](Stall& stall) { offer_unlock(scene, rules, stall); });
    clear_stalls(scene, StallKind::Reroll);
    price_rerolls(scene, rules);
}

bool can_afford(const Scene& scene, const Stall& stall, const Player& buyer) {
    if (!is_paid_from_bank(stall)) return gold_to_spend(scene, buyer) >= stall.price;
    return buyer.machine == kHostMachine && scene.savings.bank >= stall.price;
}

void use_stall(Scene& scene, const LevelContext& context, Player& player, Stall& stall,
               Events& events) {
    if (!stall.is_stocked() || !player.alive() || scene.outcome != Outcome::Playing) return;
    if (stall.job) {
        scene.next_job = stall.job;
        events.emplace_back(JobChosen{player.index, stall.job->job, stall.position});
        return;
    }
    const Drop goods{stall.item.value_or(context.rules.tuning.supplies.coin), stall.count};
    if (!can_afford(scene, stall, player)) {
        events.emplace_back(PurchaseRefused{player.index, goods.item, stall.price, stall.position});
        return;
    }
    if (is_paid_from_bank(stall)) {
        buy_unlock(scene, context.rules, player, stall, events);
        return;
    }
    if (stall.offers == StallKind::Reroll) {
        buy_reroll(scene, context.rules, player, stall, events);
        return;
    }
    if (stall.offers == StallKind::Relic) {
        clear_stalls(scene, StallKind::Relic);
    } else {
        events.emplace_back(
            Purchased{player.index, goods.item, goods.count, stall.price, false, stall.position});
    }
    spend_gold(scene, player, stall.price);
    scene.gold_spent += stall.price;
    stall.clear();
    if (!context.rules.items[goods.item].relic) {
        deliver_purchase(scene, context, player, goods, events);
        return;
    }
    take_relic(scene, context.rules, player, goods.item, stall.position, events);
    price_rerolls(scene, context.rules);
}

StallList stall_list_of(const Stall& stall) {
    if (stall.offers == StallKind::Relic) return StallList::Choices;
    return stall.offers == StallKind::Job ? StallList::Jobs : StallList::Shop;
}

Stall* find_stall(Scene& scene, StallList list, std::int32_t index) {
    for (Stall& stall : scene.stalls) {
        if (stall_list_of(stall) == list && index-- == 0) return &stall;
    }
    return nullptr;
}

}  // namespace gg
