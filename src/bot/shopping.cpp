#include "bot/shopping.hpp"

#include "sim/loot/taking.hpp"
#include "sim/runs/stalls.hpp"

namespace gg::bot {
namespace {

enum class PurchasePriority { None, Luxury, Relic, Gun, Supplies, Gift };

// Returns a value from 0 to 1 that is fixed by the seed. The bot has no built-in favourites among
// guns and relics, so `balance` can compare them fairly.
float item_preference(const Outlook& seen, ItemId item) {
    Random dice{seen.game.seed};
    dice.state = roll_bits(dice) + static_cast<std::uint64_t>(seen.game.run.stop);
    dice.state = roll_bits(dice) + static_cast<std::uint64_t>(item.index);
    return roll_share(dice);
}

const std::optional<Stack>& gun_in(const Player& player, WeaponSlot slot) {
    return player.weapons[static_cast<std::size_t>(slot)];
}

PurchasePriority gun_priority(const Outlook& seen, ItemId item, WeaponSlot slot) {
    constexpr float kTradeInChance = 0.5f;
    const std::optional<Stack>& held = gun_in(seen.me, slot);
    if (held && (held->item == item || held->data.upgrades > 1)) return PurchasePriority::None;
    return !held || item_preference(seen, item) < kTradeInChance ? PurchasePriority::Gun
                                                                 : PurchasePriority::None;
}

PurchasePriority purchase_priority(const Outlook& seen, const Stall& stall, ItemId id) {
    constexpr std::int32_t kEnoughClips = 6;
    constexpr float kEnoughHealth = 1.3f;
    const ItemKind& item = seen.rules.items[id];
    if (stall.offers == Offering::Relic) return PurchasePriority::Gift;
    if (item.relic) return PurchasePriority::Relic;
    if (item.weapon) return gun_priority(seen, id, item.weapon->slot);
    if (!has_use_for(seen.me, {id, stall.count}, seen.rules)) return PurchasePriority::None;
    if (id == seen.tuning.supplies.clip)
        return clips_of(seen) < kEnoughClips ? PurchasePriority::Supplies : PurchasePriority::None;
    if (healing_of(item) > 0)
        return vigour_of(seen) < kEnoughHealth ? PurchasePriority::Supplies
                                               : PurchasePriority::None;
    return PurchasePriority::Luxury;
}

}  // namespace

const Stall* wanted_stall(const Outlook& seen) {
    const Stall* wanted = nullptr;
    std::pair<PurchasePriority, float> best{PurchasePriority::None, 1.0f};
    for (const Stall& stall : seen.scene.stalls) {
        if (!stall.item || stall.offers == Offering::Unlock ||
            !can_afford(seen.scene, stall, seen.me))
            continue;
        const std::pair rank{purchase_priority(seen, stall, *stall.item),
                             item_preference(seen, *stall.item)};
        if (rank <= best) continue;
        best = rank;
        wanted = &stall;
    }
    return wanted;
}

bool wants_gun(const Outlook& seen, ItemId gun) {
    const ItemKind& item = seen.rules.items[gun];
    if (!item.weapon) return false;
    const std::optional<Stack>& held = gun_in(seen.me, item.weapon->slot);
    if (!held) return true;
    // In a market, a gun on the ground is the one that the bot has just traded in.
    const auto sells_wares = [](const Stall& stall) { return stall.offers == Offering::Wares; };
    return item.price > seen.rules.items[held->item].price &&
           std::none_of(seen.scene.stalls.begin(), seen.scene.stalls.end(), sells_wares);
}

}  // namespace gg::bot
