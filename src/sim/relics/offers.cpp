#include "sim/relics/offers.hpp"

#include "sim/players/inventory.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {

// Every relic gets a random score, and the highest eligible one wins. Excluding a relic therefore
// changes the offer only if that relic would have won.
std::optional<Drop> roll_relic(const Rules& rules, Random rng,
                               const std::function<bool(ItemId)>& is_eligible) {
    std::optional<Drop> best;
    std::uint64_t best_score = 0;
    for (const ItemId item : rules.items.ids()) {
        if (!rules.items[item].relic) continue;
        const std::uint64_t score = roll_bits(rng);
        if (score < best_score || !is_eligible(item)) continue;
        best = Drop{item};
        best_score = score;
    }
    return best;
}

std::optional<ItemId> roll_prize_relic(const Scene& scene, const Rules& rules, Random rng,
                                       std::optional<Id<RelicFamily>> /*family*/) {
    const std::optional<Drop> drop = roll_relic(rules, rng, [&](ItemId item) {
        return can_take_relic(scene, rules, item) && !is_item_locked(scene.savings, rules, item);
    });
    return drop ? std::optional(drop->item) : std::nullopt;
}

bool can_take_relic(const Scene& scene, const Rules& /*rules*/, ItemId item) {
    return !has_relic(scene, item);
}

void take_relic(Scene& scene, const Rules& rules, Player& player, ItemId item, Vec2 position,
                Events& events) {
    give_item(scene, rules, player, item, 1);
    events.emplace_back(RelicTaken{player.index, item, position});
}

}  // namespace gg
