#include "sim/combat/bounty.hpp"

#include "sim/combat/rally.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

constexpr std::size_t kMaxLootForRewards = 1500;

// Returns the gold that one step of worth adds to the stack.
std::int32_t gold_per_worth(const Loot& loot, const Rules& rules) {
    return gold_value({loot.stack.item, loot.stack.count}, rules);
}

std::int32_t worth_steps(const Scene& scene, const Loot& loot, const Rules& rules) {
    const VolleyTuning& volley = rules.tuning.volley;
    if (!rules.items[loot.stack.item].treasure) return 0;
    const std::int32_t gain = volley.kill_gain * (loot.trip.banked ? volley.bank_factor : 1);
    return std::clamp(max_worth(scene, rules) - loot.stack.data.worth, 0, gain);
}

}  // namespace

std::int32_t max_worth(const Scene& scene, const Rules& rules) {
    return std::min(rules.tuning.volley.max_worth + perk_amount(scene, rules, Perk::MaxWorth),
                    kMaxWorth);
}

std::int32_t bounty_of(const Enemy& enemy, const Scene& scene, const Rules& rules) {
    return enemy.summoned ? 0
                          : scale_count(rules.enemies[enemy.kind].bounty, scene.modifiers.bounty);
}

std::int32_t gold_for_kill(const Scene& scene, const Loot& loot, const Rules& rules) {
    if (rules.items[loot.stack.item].good) return good_price(loot.stack, rules);
    const std::int64_t gold =
        std::int64_t{gold_per_worth(loot, rules)} * worth_steps(scene, loot, rules) +
        perk_amount(scene, rules, Perk::KillGold, loot.stack.item);
    return static_cast<std::int32_t>(std::min<std::int64_t>(gold, kMaxTotal));
}

void earn_bounty(Scene& scene, const Rules& rules, Player& player, Enemy& enemy, std::int32_t gold,
                 Events& events) {
    const std::int32_t bounty = bounty_of(enemy, scene, rules);
    if (bounty == 0) return;
    raise_good_prices(scene, rules, player);
    enemy.reward = scale_count(std::min(gold, bounty), rally_multiplier(player, rules.tuning) *
                                                           perk_factor(scene, rules, Perk::Bounty));
    if (enemy.reward == 0) return;
    emit_perk_event(scene, rules, Perk::Bounty, player.index, enemy.position, events);
    scene.volley_stats.earned += enemy.reward;
    events.emplace_back(BountyEarned{player.index, enemy.reward, enemy.position});
    // A horde's rewards would bury the level in coins.
    if (loot_count(scene) >= kMaxLootForRewards)
        add_gold(player, std::exchange(enemy.reward, 0), rules.tuning);
}

void raise_worth(const Scene& scene, Loot& loot, Enemy& enemy, const Rules& rules, Events& events) {
    const std::int32_t step_gold = gold_per_worth(loot, rules);
    const std::int32_t wanted = worth_steps(scene, loot, rules);
    const std::int32_t steps = step_gold > 0 ? std::min(wanted, enemy.reward / step_gold) : wanted;
    if (steps == 0) return;
    enemy.reward -= steps * step_gold;
    loot.stack.data.worth += steps;
    events.emplace_back(WorthRaised{loot.trip.player, loot.stack.item, loot.stack.data.worth,
                                    loot.trip.banked, loot.position});
}

void drop_reward(Scene& scene, const LevelContext& context, const Enemy& enemy) {
    // A larger reward comes out in stacks, so that its cost does not grow with the gold.
    constexpr std::int32_t kMaxSinglePieces = 8;
    const Rules& rules = context.rules;
    const LootFountain fountain{.position = enemy.position,
                                .height = rules.enemies[enemy.kind].hover,
                                .rise_share = rules.tuning.fountain.spill_share};
    for (std::int32_t left = enemy.reward; left > 0;) {
        const std::optional<ItemId> item = largest_piece(rules, left);
        if (!item) return;
        const std::int32_t pieces = left / gold_value(rules.items[*item]);
        Stack stack = make_stack(scene, rules, *item, pieces > kMaxSinglePieces ? pieces : 1);
        stack.data.interest_paid = true;  // a ghoul's interest would exceed the bounty
        left -= gold_value(stack, rules);
        const float degrees = roll_degrees(scene.random);
        toss_loot(scene, context, stack,
                  roll_fountain_toss(scene.random, rules.tuning, fountain, degrees));
    }
}

}  // namespace gg
