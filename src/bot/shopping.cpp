#include "bot/shopping.hpp"

#include "sim/loot/goods.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg::bot {
namespace {

enum class PurchasePriority { None, Luxury, Relic, Gun, Supplies, Gift };

// Returns a value from 0 to 1 that is fixed by the seed. The bot has no built-in favourites among
// guns and relics, so `balance` can compare them fairly.
float item_preference(const Perception& perception, ItemId item) {
    Random rng{perception.game.seed};
    rng.state = roll_bits(rng) + static_cast<std::uint64_t>(perception.game.run.stop);
    // Keys are never for sale, so adding one to the data must not change what the bot picks.
    std::uint64_t number = 0;
    for (ItemId earlier{0}; earlier.index < item.index; ++earlier.index)
        number += perception.rules.items[earlier].is_key ? 0 : 1;
    rng.state = roll_bits(rng) + number;
    return roll_fraction(rng);
}

// Returns true for a relic of a family that the bot holds, and holds no fewer of than any other.
bool suits_build(const Perception& perception, ItemId item) {
    const Rules& rules = perception.rules;
    const std::optional<Id<RelicFamily>> family = rules.items[item].family;
    const std::int32_t held = family ? family_count(perception.scene, rules, *family) : 0;
    std::int32_t most = 1;
    for (const Id<RelicFamily> other : rules.families.ids())
        most = std::max(most, family_count(perception.scene, rules, other));
    return held == most;
}

float offer_preference(const Perception& perception, ItemId item) {
    constexpr float kFamilyLean = 0.5f;
    return item_preference(perception, item) + (suits_build(perception, item) ? kFamilyLean : 0.0f);
}

// The bot rerolls once, if it can spare the gold and no free relic appeals to it.
bool wants_reroll(const Perception& perception, const Stall& reroll) {
    constexpr float kGoodEnough = 0.7f;
    constexpr std::int32_t kSpareFactor = 6;
    if (reroll.count > 0 || !reroll.is_stocked() ||
        perception.me.coins / kSpareFactor < reroll.price)
        return false;
    std::optional<float> best;
    for (const Stall& stall : perception.scene.stalls) {
        if (stall.offers == StallKind::Relic && stall.item)
            best = std::max(best.value_or(0.0f), offer_preference(perception, *stall.item));
    }
    return best && *best < kGoodEnough;
}

const std::optional<Stack>& gun_in(const Player& player, WeaponSlot slot) {
    return player.weapons[static_cast<std::size_t>(slot)];
}

PurchasePriority gun_priority(const Perception& perception, ItemId item, WeaponSlot slot) {
    constexpr float kTradeInChance = 0.5f;
    const std::optional<Stack>& held = gun_in(perception.me, slot);
    if (held && (held->item == item || held->data.upgrades > 1)) return PurchasePriority::None;
    return !held || item_preference(perception, item) < kTradeInChance ? PurchasePriority::Gun
                                                                       : PurchasePriority::None;
}

PurchasePriority purchase_priority(const Perception& perception, const Stall& stall, ItemId id) {
    constexpr std::int32_t kEnoughClips = 6;
    constexpr float kEnoughHealth = 1.3f;
    const ItemKind& item = perception.rules.items[id];
    if (stall.offers == StallKind::Relic) return PurchasePriority::Gift;
    if (item.relic) return PurchasePriority::Relic;
    if (item.weapon) return gun_priority(perception, id, item.weapon->slot);
    if (!can_pick_up(perception.me, {id, stall.count}, perception.rules))
        return PurchasePriority::None;
    if (id == perception.tuning.supplies.clip)
        return clip_count(perception) < kEnoughClips ? PurchasePriority::Supplies
                                                     : PurchasePriority::None;
    if (healing_of(item) > 0)
        return effective_health(perception) < kEnoughHealth ? PurchasePriority::Supplies
                                                            : PurchasePriority::None;
    return PurchasePriority::Luxury;
}

// The bot keeps a share of its gold, up to what fills a pile with large pieces.
std::int32_t gold_to_keep(const Perception& perception) {
    constexpr float kKeptShare = 0.6f;
    constexpr std::int32_t kMaxKept = 1800;
    const std::int32_t coins = perception.me.coins;
    if (perception.habit == Habit::AllIn) return coins;
    if (perception.habit == Habit::NoStake || perception.habit == Habit::NoVolley) return 0;
    return std::min(scale_count(coins, kKeptShare), kMaxKept);
}

}  // namespace

void sell_and_keep_gold(const Perception& perception, std::vector<Command>& commands) {
    const Player& me = perception.me;
    if (!current_stop(perception.game).banks) return;
    if (const std::int32_t keep = gold_to_keep(perception); keep != me.keep)
        commands.emplace_back(KeepGold{me.index, keep});
    if (perception.habit == Habit::AllIn || !can_sell_goods(perception.scene)) return;
    for (std::int32_t slot = 0; slot < std::ssize(me.goods); ++slot) {
        const Stack& good = me.goods[slot];
        if (good.count > 0 && good.data.price_gain >= max_price_gain(good.item, perception.rules))
            commands.emplace_back(SellGood{me.index, slot});
    }
}

const Stall* wanted_stall(const Perception& perception) {
    const Stall* wanted = nullptr;
    std::pair<PurchasePriority, float> best{PurchasePriority::None, kMaxNumber};
    for (const Stall& stall : perception.scene.stalls) {
        if (stall.offers == StallKind::Reroll && wants_reroll(perception, stall)) return &stall;
        if (!stall.item || is_paid_from_bank(stall) ||
            !can_afford(perception.scene, stall, perception.me))
            continue;
        const std::pair rank{purchase_priority(perception, stall, *stall.item),
                             offer_preference(perception, *stall.item)};
        if (rank <= best) continue;
        best = rank;
        wanted = &stall;
    }
    return wanted;
}

bool wants_gun(const Perception& perception, ItemId gun) {
    const ItemKind& item = perception.rules.items[gun];
    if (!item.weapon) return false;
    const std::optional<Stack>& held = gun_in(perception.me, item.weapon->slot);
    if (!held) return true;
    // In a market, a gun on the ground is the one that the bot has just traded in.
    const auto sells_wares = [](const Stall& stall) { return stall.offers == StallKind::Wares; };
    return item.price > perception.rules.items[held->item].price &&
           std::none_of(perception.scene.stalls.begin(), perception.scene.stalls.end(),
                        sells_wares);
}

}  // namespace gg::bot
