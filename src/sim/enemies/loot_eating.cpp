#include "sim/enemies/loot_eating.hpp"

#include "content/limits.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

bool can_eat_more(const Enemy& enemy, const LootEating& greed) {
    return std::ssize(enemy.eaten_loot) < greed.max_stacks;
}

// Interest is computed on the item's running total. Rounding up for each stack would double every
// single coin.
void add_interest(Scene& scene, const Rules& rules, Enemy& enemy, ItemId item,
                  const LootEating& greed) {
    const auto interest_on = [&](std::int64_t count) {
        return (count * greed.interest_per_thousand + kPerThousand - 1) / kPerThousand;
    };
    std::int64_t total = 0;
    for (Stack& stack : enemy.eaten_loot) {
        if (stack.item != item || stack.data.interest_paid) continue;
        const auto interest =
            static_cast<std::int32_t>(interest_on(total + stack.count) - interest_on(total));
        total += stack.count;
        tally_created(scene, item, interest);
        scene.volley_stats.earned += gold_value({item, interest, stack.data}, rules);
        stack.count += interest;
        stack.data.interest_paid = true;
    }
}

}  // namespace

bool is_edible(const Loot& loot, const Rules& rules) {
    const bool on_ground =
        loot.motion == LootMotion::Resting || (loot.motion == LootMotion::Loose && loot.landed);
    const ItemKind& item = rules.items[loot.stack.item];
    return on_ground && !loot.offered_by && !loot.persistent_pickup && loot.locked_ticks == 0 &&
           !item.weapon && !item.good && !item.is_key;
}

void swallow_stack(Enemy& enemy, Loot& loot, Scene& scene, const LevelContext& context,
                   Events& events) {
    events.emplace_back(
        EnemyAte{enemy.id, enemy.kind, loot.stack.item, loot.stack.count, loot.position});
    context.spare_stack_lists.push_back(enemy.eaten_loot, loot.stack);
    remove_loot(scene, loot);
}

std::optional<Vec2> find_loot_to_eat(const Enemy& enemy, const Scene& scene,
                                     const LevelContext& context) {
    const Rules& rules = context.rules;
    const std::optional<LootEating>& greed = rules.enemies[enemy.kind].greed;
    if (!greed) return std::nullopt;

    physics::LineOfSight sight(context.terrain.walk_blockers(), enemy.position);
    const auto can_reach = [&](Vec2 point) {
        if (sight.is_known_hidden(point) || !sight.is_clear_to(point)) return false;
        // The enemy eats from a short distance, so it can reach loot that lies against a wall.
        const Vec2 stop = enemy.position +
                          reduce_length(point - enemy.position, rules.enemies[enemy.kind].radius);
        return can_walk_straight(context, enemy.position, stop);
    };

    const IndexEntry* nearest =
        index_grid(scene, context, IndexLayer::Lures)
            .find_nearest(enemy.position, greed->sight,
                          [&](const IndexEntry& lure) { return can_reach(lure.position); });
    if (!nearest && can_eat_more(enemy, *greed)) {
        nearest = index_grid(scene, context, IndexLayer::Loot)
                      .find_nearest(enemy.position, greed->sight, [&](const IndexEntry& entry) {
                          const Loot* const loot = indexed_loot(scene, context, entry);
                          return loot && is_edible(*loot, rules) && can_reach(loot->position);
                      });
    }
    return nearest ? std::optional(nearest->position) : std::nullopt;
}

bool eat_loot(Enemy& enemy, Scene& scene, const LevelContext& context, Events& events) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (!kind.greed || !can_eat_more(enemy, *kind.greed)) return false;

    const float reach = kind.radius + context.rules.tuning.player.radius;
    Loot* eaten = nullptr;
    for_each_loot_near(scene, context, box_around(enemy.position, reach), [&](Loot& loot) {
        if (eaten || !within(loot.position, enemy.position, reach)) return;
        if (is_edible(loot, context.rules) &&
            context.terrain.walls.is_line_clear(enemy.position, loot.position))
            eaten = &loot;
    });
    if (!eaten) return false;

    swallow_stack(enemy, *eaten, scene, context, events);
    enemy.hp = std::min(enemy.hp + kind.greed->hp_per_stack, kMaxTotal);
    return true;
}

void drop_eaten_loot(Enemy& enemy, Scene& scene, const LevelContext& context) {
    const Rules& rules = context.rules;
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (enemy.eaten_loot.empty()) return;

    for (const ItemId item : rules.items.ids()) {
        if (kind.greed && rules.items[item].treasure)
            add_interest(scene, rules, enemy, item, *kind.greed);
    }
    float degrees = 0.0f;
    for (const Stack& stack : enemy.eaten_loot) {
        degrees += kGoldenAngle;
        toss_loot(scene, context, stack,
                  roll_fountain_toss(scene.random, rules.tuning,
                                     {.position = enemy.position, .height = kind.hover}, degrees));
    }
    context.spare_stack_lists.recycle(enemy.eaten_loot);
}

}  // namespace gg
