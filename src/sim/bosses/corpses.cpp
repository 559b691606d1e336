#include "sim/bosses/corpses.hpp"

#include "sim/loot/gold.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

constexpr std::int32_t kGeyserStacksPerTick = 3;

void toss_from_corpse(Scene& scene, const LevelContext& context, const Corpse& corpse,
                      const Stack& stack) {
    // The jet is higher than a chest's, so that it rains down round the corpse.
    constexpr float kHeight = 30.0f;
    constexpr float kRiseShare = 1.45f;
    constexpr float kMinSpeedShare = 0.8f;
    constexpr float kMaxSpeedShare = 1.5f;
    // Nothing can be caught before it comes down, or a lodestone would swallow the whole sight.
    constexpr std::int32_t kFlightTicks = 56;
    const float degrees = roll_degrees(scene.random);
    TossParams toss = roll_fountain_toss(
        scene.random, context.rules.tuning,
        {.position = corpse.position, .height = kHeight, .rise_share = kRiseShare}, degrees);
    toss.velocity = toss.velocity * roll_between(scene.random, kMinSpeedShare, kMaxSpeedShare);
    toss_loot(scene, context, stack, toss).locked_ticks = kFlightTicks;
}

// Pours one of the `stacks_left` equal shares of the corpse's gold.
void pour_stack(Scene& scene, const LevelContext& context, Corpse& corpse,
                std::int32_t stacks_left) {
    const Rules& rules = context.rules;
    const std::int32_t share = (corpse.gold + stacks_left - 1) / stacks_left;
    // Most stacks are coins, so that the jet looks like gold whatever the size of a share.
    const std::int32_t coin = gold_value(rules.items[rules.tuning.supplies.coin]);
    const bool is_coins = stacks_left % kGeyserStacksPerTick != 0;
    const std::optional<ItemId> item =
        largest_piece(rules, is_coins ? std::min(share, coin) : share);
    if (!item) {
        // No piece is this small. The gate waits for the geyser, so it must still run dry.
        if (stacks_left == 1) corpse.gold = 0;
        return;
    }
    Stack stack = make_stack(scene, rules, *item, share / gold_value(rules.items[*item]));
    stack.data.interest_paid = true;
    corpse.gold -= gold_value(stack, rules);
    scene.volley_stats.earned += gold_value(stack, rules);
    toss_from_corpse(scene, context, corpse, stack);
}

}  // namespace

void add_corpse(Scene& scene, const LevelContext& context, const Enemy& enemy) {
    // A mod may let such enemies spawn without end.
    constexpr std::size_t kMaxCorpses = 32;
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (!kind.geyser) return;
    if (scene.corpses.size() >= kMaxCorpses) scene.corpses.erase(scene.corpses.begin());
    scene.corpses.push_back({.kind = enemy.kind,
                             .position = nearest_reachable_point(scene, context, enemy.position),
                             .bare = kind.armour && enemy.plates == 0,
                             .gold = scale_count(kind.geyser->gold, scene.modifiers.prizes)});
}

bool is_geyser_pending(const Scene& scene) {
    return std::any_of(scene.corpses.begin(), scene.corpses.end(),
                       [](const Corpse& corpse) { return corpse.gold > 0; });
}

void update_corpses(Scene& scene, const LevelContext& context, Events& events) {
    for (Corpse& corpse : scene.corpses) {
        const DeathGeyser geyser =
            context.rules.enemies[corpse.kind].geyser.value_or(DeathGeyser{});
        const std::int32_t poured_ticks = corpse.age_ticks - geyser.burst_ticks;
        corpse.age_ticks = std::min(corpse.age_ticks + 1, kMaxCount);
        if (poured_ticks < 0) continue;
        if (poured_ticks == 0) {
            events.emplace_back(GeyserBegan{corpse.kind, corpse.position});
            if (geyser.item)
                toss_from_corpse(scene, context, corpse,
                                 make_stack(scene, context.rules, *geyser.item, 1));
        }
        const std::int32_t stacks_left =
            std::max(0, geyser.pour_ticks - poured_ticks) * kGeyserStacksPerTick;
        for (std::int32_t stack = 0; stack < kGeyserStacksPerTick && corpse.gold > 0; ++stack)
            pour_stack(scene, context, corpse, std::max(1, stacks_left - stack));
    }
}

}  // namespace gg
