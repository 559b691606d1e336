#include "bot/shopping.hpp"

#include "sim/loot/taking.hpp"
#include "sim/runs/stalls.hpp"

namespace gg::bot {
namespace {

enum class Need { None, Luxury, Relic, Gun, Supplies, Gift };

// From 0 to 1, and fixed by the seed. She has no favourites among guns and relics, which is what
// lets `balance` compare them fairly.
float fancy_for(const Outlook& seen, ItemId item) {
    Random dice{seen.game.seed};
    dice.state = roll_bits(dice) + static_cast<std::uint64_t>(seen.game.run.stop);
    dice.state = roll_bits(dice) + static_cast<std::uint64_t>(item.index);
    return roll_share(dice);
}

const std::optional<Stack>& gun_in(const Player& player, WeaponSlot slot) {
    return player.weapons[static_cast<std::size_t>(slot)];
}

Need need_for_gun(const Outlook& seen, ItemId item, WeaponSlot slot) {
    constexpr float kTradesIn = 0.5f;
    const std::optional<Stack>& held = gun_in(seen.me, slot);
    if (held && (held->item == item || held->data.upgrades > 1)) return Need::None;
    return !held || fancy_for(seen, item) < kTradesIn ? Need::Gun : Need::None;
}

Need need_for(const Outlook& seen, const Stall& stall, ItemId id) {
    constexpr std::int32_t kEnoughClips = 6;
    constexpr float kEnoughVigour = 1.3f;
    const ItemKind& item = seen.rules.items[id];
    if (stall.offers == Offering::Relic) return Need::Gift;
    if (item.relic) return Need::Relic;
    if (item.weapon) return need_for_gun(seen, id, item.weapon->slot);
    if (!has_use_for(seen.me, {id, stall.count}, seen.rules)) return Need::None;
    if (id == seen.tuning.supplies.clip)
        return clips_of(seen) < kEnoughClips ? Need::Supplies : Need::None;
    if (healing_of(item) > 0) return vigour_of(seen) < kEnoughVigour ? Need::Supplies : Need::None;
    return Need::Luxury;
}

}  // namespace

const Stall* wanted_stall(const Outlook& seen) {
    const Stall* wanted = nullptr;
    std::pair<Need, float> best{Need::None, 1.0f};
    for (const Stall& stall : seen.scene.stalls) {
        if (!stall.item || stall.offers == Offering::Unlock ||
            !can_afford(seen.scene, stall, seen.me))
            continue;
        const std::pair rank{need_for(seen, stall, *stall.item), fancy_for(seen, *stall.item)};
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
    // One that lies in a market is the one that she has just traded in.
    const auto sells_wares = [](const Stall& stall) { return stall.offers == Offering::Wares; };
    return item.price > seen.rules.items[held->item].price &&
           std::none_of(seen.scene.stalls.begin(), seen.scene.stalls.end(), sells_wares);
}

}  // namespace gg::bot
