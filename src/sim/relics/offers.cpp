#include "sim/relics/offers.hpp"

#include "sim/loot/spawning.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {
namespace {

std::int32_t offer_weight(const Scene& scene, const Rules& rules, ItemId item) {
    const OfferTuning& tuning = rules.tuning.offers;
    const ItemKind& relic = rules.items[item];
    const std::array by_rarity{tuning.common_weight, tuning.uncommon_weight, tuning.rare_weight};
    const std::int32_t weight = by_rarity[static_cast<std::size_t>(relic.rarity)];
    if (has_relic(scene, item)) return weight + tuning.rank_weight;
    if (!relic.family) return weight;
    // The lean stops growing with the bonus, or a run would soon be offered nothing else.
    return weight + tuning.family_weight * std::min(family_count(scene, rules, *relic.family),
                                                    rules.families[*relic.family].needs);
}

}  // namespace

// Every relic draws a random score for each point of weight, and the highest eligible score wins.
// Excluding a relic therefore changes the offer only if that relic would have won.
std::optional<Drop> roll_relic(const Scene& scene, const Rules& rules, Random rng,
                               const std::function<bool(ItemId)>& is_eligible) {
    std::optional<Drop> best;
    std::uint64_t best_score = 0;
    for (const ItemId item : rules.items.ids()) {
        if (!rules.items[item].relic) continue;
        Random item_rng{roll_bits(rng)};
        std::uint64_t score = 0;
        for (std::int32_t draws = offer_weight(scene, rules, item); draws > 0; --draws)
            score = std::max(score, roll_bits(item_rng));
        if (score < best_score || !is_eligible(item)) continue;
        best = Drop{item};
        best_score = score;
    }
    return best;
}

std::optional<ItemId> roll_prize_relic(const Scene& scene, const Rules& rules, Random rng,
                                       std::optional<Id<RelicFamily>> family) {
    const std::optional<Drop> drop = roll_relic(scene, rules, rng, [&](ItemId item) {
        const ItemKind& relic = rules.items[item];
        return !relic.cursed && (!family || relic.family == family) &&
               can_take_relic(scene, rules, item) && !is_item_locked(scene.savings, rules, item);
    });
    return drop ? std::optional(drop->item) : std::nullopt;
}

bool completes_family(const Scene& scene, const Rules& rules, ItemId item) {
    const std::optional<Id<RelicFamily>> family = rules.items[item].family;
    return family && !has_relic(scene, item) &&
           family_count(scene, rules, *family) + 1 == rules.families[*family].needs;
}

void receive_relic(Scene& scene, const Rules& rules, const Player& player, ItemId item,
                   Vec2 position, Events& events) {
    const std::optional<Id<RelicFamily>> family = rules.items[item].family;
    events.emplace_back(RelicTaken{player.index, item, position});
    if (family && completes_family(scene, rules, item))
        events.emplace_back(FamilyCompleted{player.index, *family, position});
    add_relic(scene, rules, item);
}

void take_relic(Scene& scene, const Rules& rules, const Player& player, ItemId item, Vec2 position,
                Events& events) {
    if (!can_take_relic(scene, rules, item)) return;
    tally_created(scene, item, 1);
    receive_relic(scene, rules, player, item, position, events);
}

}  // namespace gg
