#include "sim/bosses/gorging.hpp"

#include "sim/enemies/loot_eating.hpp"
#include "sim/loot/gold.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

struct GoldHeap {
    Vec2 centre{};
    std::int32_t pieces = 0;
    std::int64_t gold = 0;
};

bool is_bait(const Loot& loot, const Rules& rules) {
    return rules.items[loot.stack.item].treasure && is_edible(loot, rules);
}

GoldHeap heap_around(Vec2 point, float reach, const Scene& scene, const LevelContext& context) {
    GoldHeap heap;
    Vec2 offsets{};
    for_each_loot_near(scene, context, box_around(point, reach), [&](const Loot& loot) {
        if (!within(loot.position, point, reach) || !is_bait(loot, context.rules)) return;
        ++heap.pieces;
        heap.gold += gold_value(loot.stack, context.rules);
        offsets += loot.position - point;
    });
    heap.centre = point + offsets / static_cast<float>(std::max(heap.pieces, 1));
    return heap;
}

// Returns false if nothing is left in reach.
bool take_bite(Enemy& enemy, float reach, Scene& scene, const LevelContext& context,
               Events& events) {
    Loot* richest = nullptr;
    for_each_loot_near(scene, context, box_around(enemy.position, reach), [&](Loot& loot) {
        if (!within(loot.position, enemy.position, reach) || !is_bait(loot, context.rules)) return;
        if (!richest ||
            gold_value(loot.stack, context.rules) > gold_value(richest->stack, context.rules))
            richest = &loot;
    });
    if (richest) swallow_stack(enemy, *richest, scene, context, events);
    return richest != nullptr;
}

}  // namespace

std::optional<Vec2> find_bait(const Enemy& enemy, const Scene& scene, const LevelContext& context) {
    // Only a sample of the stacks is tried as a centre, which bounds the cost in a flood of gold.
    constexpr std::size_t kMaxCentres = 64;
    const std::optional<Gorging>& gorging = context.rules.enemies[enemy.kind].gorging;
    if (!gorging) return std::nullopt;

    const std::size_t stride = loot_count(scene) / kMaxCentres + 1;
    std::size_t seen = 0;
    std::optional<GoldHeap> richest;
    for_each_loot(scene, [&](const Loot& loot) {
        if (!is_bait(loot, context.rules) || seen++ % stride != 0) return;
        const GoldHeap heap = heap_around(loot.position, gorging->reach, scene, context);
        if (heap.pieces >= gorging->min_pieces && (!richest || heap.gold > richest->gold) &&
            is_reachable(scene, context, loot.position))
            richest = heap;
    });
    return richest ? std::optional(richest->centre) : std::nullopt;
}

void begin_gorging(Enemy& enemy, const EnemyKind& kind) {
    if (!kind.gorging) return;
    enemy.enter(EnemyState::Eating);
    enemy.guard_is_down = true;
    enemy.rest_ticks = kind.gorging->max_ticks;
}

void update_gorging(Enemy& enemy, const Gorging& gorging, Scene& scene, const LevelContext& context,
                    Events& events) {
    if (enemy.state_ticks % gorging.bite_ticks == 0 &&
        !take_bite(enemy, gorging.reach, scene, context, events)) {
        enemy.rest_ticks = std::min(enemy.rest_ticks,
                                    std::max(enemy.state_ticks + kTakeOffTicks, gorging.min_ticks));
    }
    if (enemy.state_ticks < enemy.rest_ticks) return;
    enemy.enter(EnemyState::Hunting);
    // Otherwise it could eat the last of the bait, and never land for long again.
    if (std::ssize(enemy.eaten_loot) >= gorging.max_stacks) drop_eaten_loot(enemy, scene, context);
}

}  // namespace gg
