#include "sim/runs/unlocks.hpp"

#include "sim/jobs/prizes.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/players/inventory.hpp"

namespace gg {
namespace {

template <class Reward>
const Reward* reward_of(const Achievement& achievement) {
    return achievement.reward ? std::get_if<Reward>(&*achievement.reward) : nullptr;
}

bool locks_item(const ItemReward* reward, ItemId item) {
    return reward && reward->item == item && !reward->is_gift;
}

template <class Kind>
std::optional<Id<Achievement>> lock_of(const Savings& savings, const Rules& rules, Id<Kind> kind) {
    for (const Id<Achievement> id : rules.achievements.ids()) {
        const auto* const reward = reward_of<Id<Kind>>(rules.achievements[id]);
        if (reward && *reward == kind && !is_earned(savings, rules, id)) return id;
    }
    return std::nullopt;
}

// The party shares its relics, so only the first player brings one.
void give_gift(Scene& scene, const Rules& rules, Player& player, ItemId item, std::int32_t count) {
    if (!rules.items[item].relic || player.index == 0) give_item(scene, rules, player, item, count);
}

void give_bought_gift(Scene& scene, const Rules& rules, Player& player, Id<Unlock> id) {
    const Unlock& unlock = rules.unlocks[id];
    if (!unlock.is_gift) return;
    Prize gift{unlock.item, unlock.count};
    if (!unlock.prizes.empty()) {
        Random rng = loot_rng(scene, LootSource::Gift, id.index, player.index);
        gift = roll_prize(scene, rules, unlock.prizes, 1.0f, rng);
    }
    if (gift.item) {
        give_gift(scene, rules, player, *gift.item, gift.count);
    } else {
        add_gold(player, gift.count, rules.tuning);
    }
}

// Returns the first unlock in the data that is neither bought nor on a stall.
std::optional<Id<Unlock>> next_unlock_on_sale(const Scene& scene, const Rules& rules) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        const auto offers_it = [&](const Stall& stall) {
            return stall.unlock == rules.unlocks.name(id);
        };
        if (!rules.unlocks[id].is_instalment && !is_bought(scene.savings, rules, id) &&
            std::none_of(scene.stalls.begin(), scene.stalls.end(), offers_it))
            return id;
    }
    return std::nullopt;
}

}  // namespace

bool is_bought(const Savings& savings, const Rules& rules, Id<Unlock> unlock) {
    return contains_id(savings.unlocked, rules.unlocks.name(unlock));
}

bool is_earned(const Savings& savings, const Rules& rules, Id<Achievement> achievement) {
    return contains_id(savings.achievements, rules.achievements.name(achievement));
}

Debt debt_of(const Savings& savings, const Rules& rules) {
    Debt debt;
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (!rules.unlocks[id].is_instalment) continue;
        debt.total += rules.unlocks[id].price;
        if (is_bought(savings, rules, id)) debt.paid += rules.unlocks[id].price;
    }
    return debt;
}

std::optional<Id<Unlock>> next_instalment(const Savings& savings, const Rules& rules) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (rules.unlocks[id].is_instalment && !is_bought(savings, rules, id)) return id;
    }
    return std::nullopt;
}

// An unlock overrides an achievement, so a mod can sell an item that the game awards.
bool is_item_locked(const Savings& savings, const Rules& rules, ItemId item) {
    bool is_sold = false;
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (!locks_item(&rules.unlocks[id], item)) continue;
        if (!is_bought(savings, rules, id)) return true;
        is_sold = true;
    }
    const auto withholds_it = [&](Id<Achievement> id) {
        return locks_item(reward_of<ItemReward>(rules.achievements[id]), item) &&
               !is_earned(savings, rules, id);
    };
    return !is_sold && !contains_id(savings.exempt_items, rules.items.name(item)) &&
           std::any_of(rules.achievements.ids().begin(), rules.achievements.ids().end(),
                       withholds_it);
}

bool is_job_locked(const Savings& savings, const Rules& rules, JobId job) {
    return lock_of(savings, rules, job).has_value();
}

std::optional<Id<Achievement>> character_lock(const Savings& savings, const Rules& rules,
                                              Id<Character> character) {
    return lock_of(savings, rules, character);
}

Savings savings_without_locks(const Rules& rules) {
    Savings savings{.tutorial_done = true};
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (!rules.unlocks[id].is_gift) savings.unlocked.push_back(rules.unlocks.name(id));
    }
    for (const Id<Achievement> id : rules.achievements.ids()) {
        const auto* const item = reward_of<ItemReward>(rules.achievements[id]);
        if (!item || !item->is_gift) savings.achievements.push_back(rules.achievements.name(id));
    }
    return savings;
}

bool is_lodge(const Scene& scene) {
    return std::any_of(scene.stalls.begin(), scene.stalls.end(),
                       [](const Stall& stall) { return stall.offers == StallKind::Unlock; });
}

void offer_unlock(const Scene& scene, const Rules& rules, Stall& stall) {
    const std::optional<Id<Unlock>> id = stall.offers == StallKind::Debt
                                             ? next_instalment(scene.savings, rules)
                                             : next_unlock_on_sale(scene, rules);
    if (!id) return;
    const Unlock& unlock = rules.unlocks[*id];
    stall.item = unlock.item;
    stall.count = unlock.count;
    stall.price = unlock.price;
    stall.unlock = rules.unlocks.name(*id);
}

void buy_unlock(Scene& scene, const Rules& rules, const Player& buyer, Stall& stall,
                Events& events) {
    if (stall.offers == StallKind::Debt) {
        events.emplace_back(DebtPaid{buyer.index, stall.price, stall.position});
    } else if (stall.item) {
        events.emplace_back(
            Purchased{buyer.index, *stall.item, stall.count, stall.price, true, stall.position});
    }
    scene.savings.bank -= stall.price;
    scene.savings.unlocked.push_back(stall.unlock);
    if (const auto id = rules.unlocks.find(stall.unlock)) {
        for (Player& player : scene.players) give_bought_gift(scene, rules, player, *id);
    }
    stall.clear();
}

void give_unlocked_gifts(Scene& scene, const Rules& rules, Player& player) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (is_bought(scene.savings, rules, id)) give_bought_gift(scene, rules, player, id);
    }
    for (const Id<Achievement> id : rules.achievements.ids()) {
        const auto* const reward = reward_of<ItemReward>(rules.achievements[id]);
        if (reward && reward->is_gift && is_earned(scene.savings, rules, id))
            give_gift(scene, rules, player, reward->item, reward->count);
    }
}

}  // namespace gg
