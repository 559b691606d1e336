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
    if (!weapon) return has_relic(scene, item);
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

// Stalls of wares use the night shift's tables in turn. Returns nothing if the stall offers a
// relic.
std::optional<LootTableId> stall_table(const Scene& scene, const Rules& rules, const Stall& stall) {
    const std::vector<std::optional<LootTableId>>& wares = rules.modes.shift.wares;
    if (stall.offers != StallKind::Wares || wares.empty()) return std::nullopt;
    const auto before = std::count_if(scene.stalls.data(), &stall, [](const Stall& other) {
        return other.offers == StallKind::Wares;
    });
    return wares[static_cast<std::size_t>(before) % wares.size()];
}

enum class OfferFilter { Any, UsefulOnly };

// Stocks the stall with an item that no other stall has, or leaves it empty.
void roll_offer(const Scene& scene, const Rules& rules, Stall& stall, std::int32_t wave,
                OfferFilter filter) {
    stall.clear();
    const auto is_eligible = [&](ItemId item) {
        const auto offers_it = [item](const Stall& other) { return other.item == item; };
        return std::none_of(scene.stalls.begin(), scene.stalls.end(), offers_it) &&
               (filter == OfferFilter::Any || is_useful_offer(scene, rules, item));
    };
    const Random rng = loot_rng(scene, LootSource::Stall, &stall - scene.stalls.data(), wave);
    const std::optional<LootTableId> table = stall_table(scene, rules, stall);
    const std::optional<Drop> drop =
        table ? roll_ware(rules, *table, rng, is_eligible) : roll_relic(rules, rng, is_eligible);
    if (!drop) return;
    stall.item = drop->item;
    stall.count = drop->count;
    if (stall.offers == StallKind::Relic) return;
    stall.price = scale_count(rules.items[drop->item].price,
                              static_cast<float>(drop->count) * scene.modifiers.prices);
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
}

bool can_afford(const Scene& scene, const Stall& stall, const Player& buyer) {
    return (is_paid_from_bank(stall) ? scene.savings.bank : gold_to_spend(scene, buyer)) >=
           stall.price;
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
