#include "sim/runs/unlocks.hpp"

#include "sim/players/inventory.hpp"

namespace gg {
namespace {

bool is_bought(const Savings& savings, const Rules& rules, Id<Unlock> unlock) {
    const std::vector<std::string>& bought = savings.unlocked;
    return std::find(bought.begin(), bought.end(), rules.unlocks.name(unlock)) != bought.end();
}

}  // namespace

bool is_item_locked(const Savings& savings, const Rules& rules, ItemId item) {
    return std::any_of(rules.unlocks.ids().begin(), rules.unlocks.ids().end(), [&](Id<Unlock> id) {
        const Unlock& unlock = rules.unlocks[id];
        return unlock.item == item && !unlock.is_gift && !is_bought(savings, rules, id);
    });
}

bool is_job_locked(const Savings& /*savings*/, const Rules& /*rules*/, JobId /*job*/) {
    return false;
}

// Offers the first unlock in the data that is neither bought nor on another stall.
void offer_unlock(const Scene& scene, const Rules& rules, Stall& stall) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        const std::string& name = rules.unlocks.name(id);
        const auto offers_it = [&](const Stall& other) { return other.unlock == name; };
        if (is_bought(scene.savings, rules, id) ||
            std::any_of(scene.stalls.begin(), scene.stalls.end(), offers_it))
            continue;
        const Unlock& unlock = rules.unlocks[id];
        stall = {stall.position, stall.offers, unlock.item, unlock.count,
                 unlock.price,   name,         stall.wire};
        return;
    }
}

void buy_unlock(Scene& scene, const Rules& rules, const Player& buyer, Stall& stall,
                Events& events) {
    if (stall.item)
        events.emplace_back(
            Purchased{buyer.index, *stall.item, stall.count, stall.price, true, stall.position});
    scene.savings.bank -= stall.price;
    scene.savings.unlocked.push_back(stall.unlock);
    if (const auto id = rules.unlocks.find(stall.unlock); id && rules.unlocks[*id].is_gift) {
        for (Player& player : scene.players)
            give_item(scene, rules, player, rules.unlocks[*id].item, rules.unlocks[*id].count);
    }
    stall.clear();
}

void give_unlocked_gifts(Scene& scene, const Rules& rules, Player& player) {
    for (const Id<Unlock> id : rules.unlocks.ids()) {
        if (rules.unlocks[id].is_gift && is_bought(scene.savings, rules, id))
            give_item(scene, rules, player, rules.unlocks[id].item, rules.unlocks[id].count);
    }
}

}  // namespace gg
