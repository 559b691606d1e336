#include "sim/jobs/prizes.hpp"

#include "content/rules/loot_tables.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/relics/offers.hpp"
#include "sim/runs/unlocks.hpp"

namespace gg {
namespace {

const PrizeEntry& roll_prize_entry(std::span<const PrizeEntry> entries, Random& rng) {
    float total = 0.0f;
    for (const PrizeEntry& entry : entries) total += entry.weight;
    float left = roll_between(rng, 0.0f, total);
    for (const PrizeEntry& entry : entries) {
        left -= entry.weight;
        if (left < 0.0f) return entry;
    }
    return entries.back();
}

void pour_prize_gold(Scene& scene, const LevelContext& context, std::int32_t gold, Vec2 position) {
    constexpr std::int32_t kPieces = 120;
    spawn_gold(scene, context, {position, gold, kPieces, context.rules.tuning.chest.pour_ticks});
}

}  // namespace

Prize roll_prize(const Scene& scene, const Rules& rules, std::span<const PrizeEntry> entries,
                 float gold_factor, Random& rng) {
    const PrizeEntry& entry = roll_prize_entry(entries, rng);
    Random item_rng{roll_bits(rng)};
    if (entry.relic) {
        if (const auto relic = roll_prize_relic(scene, rules, item_rng, entry.family))
            return {relic};
    } else if (entry.table) {
        const std::optional<Drop> drop = roll_table(rules.tables, *entry.table, item_rng);
        if (drop && !is_item_locked(scene.savings, rules, drop->item))
            return {drop->item, drop->count};
    }
    return {.count = std::max(1, scale_count(entry.gold, gold_factor))};
}

void give_prize(Scene& scene, const LevelContext& context, Player& player, const Prize& prize,
                Vec2 position, Events& events) {
    const Rules& rules = context.rules;
    if (!prize.item) {
        pour_prize_gold(scene, context, prize.count, position);
    } else if (!rules.items[*prize.item].relic) {
        const ItemKind& item = rules.items[*prize.item];
        const float degrees = roll_degrees(scene.random);
        toss_loot(
            scene, context,
            make_stack(scene, rules, *prize.item, item.weapon || item.good ? 1 : prize.count),
            roll_fountain_toss(
                scene.random, rules.tuning,
                {.position = position, .rise_share = rules.tuning.fountain.spill_share}, degrees));
    } else if (can_take_relic(scene, rules, *prize.item)) {
        take_relic(scene, rules, player, *prize.item, position, events);
    } else {
        // The players have found the relic elsewhere since it was offered.
        pour_prize_gold(scene, context,
                        scale_count(rules.items[*prize.item].price, scene.modifiers.prizes),
                        position);
    }
}

}  // namespace gg
