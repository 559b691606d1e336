#include "sim/loot/spawning.hpp"

#include <cassert>

#include "sim/entity_caps.hpp"
#include "sim/loot/gold.hpp"
#include "sim/world/ground.hpp"

namespace gg {

Stack make_stack(Scene& scene, const Rules& rules, ItemId item, std::int32_t count) {
    tally_created(scene, item, count);
    const std::optional<WeaponKind>& weapon = rules.items[item].weapon;
    return {item, count, {.rounds = weapon ? weapon->rounds : 0}};
}

void tally_created(Scene& scene, ItemId item, std::int32_t count) {
    scene.tallies[item.index].made += count;
}

void consume_items(Scene& scene, Stack& stack, std::int32_t count) {
    assert(count >= 0 && count <= stack.count);
    scene.tallies[stack.item.index].used_up += count;
    stack.count -= count;
}

Loot& spawn_loot(Scene& scene, const Rules& rules, const Stack& stack, Vec2 position) {
    Loot& loot = scene.loot[stack.item.index].add({.id = scene.new_serial(),
                                                   .position = position,
                                                   .last_position = position,
                                                   .reach = rules.tuning.taking.reach,
                                                   .stack = stack});
    wake_loot(scene, loot);
    return loot;
}

Loot& toss_loot(Scene& scene, const LevelContext& context, const Stack& stack,
                const TossParams& toss) {
    Loot& loot = spawn_loot(scene, context.rules, stack,
                            nearest_reachable_point(scene, context, toss.position));
    context.index.invalidate(IndexLayer::Loot);
    loot.motion = LootMotion::Loose;
    loot.velocity = toss.velocity;
    loot.z = loot.last_z = toss.z;
    loot.vz = toss.vz;
    loot.landed = toss.z == 0.0f && toss.vz == 0.0f;
    return loot;
}

std::int64_t spawn_fountain(Scene& scene, const LevelContext& context, const LootFountain& fountain,
                            Random rng) {
    const Rules& rules = context.rules;
    if (loot_count(scene) >= kMaxLootForRolls) return 0;
    std::int64_t gold = 0;
    const float first_degrees = roll_degrees(rng);

    for (std::int32_t roll = 0; roll < fountain.rolls; ++roll) {
        Random roll_rng{roll_bits(rng)};
        const std::optional<Drop> drop =
            roll_table(rules.tables, fountain.table, roll_rng, fountain.favour);
        if (!drop) continue;

        const TossParams toss =
            roll_fountain_toss(roll_rng, rules.tuning, fountain,
                               first_degrees + kGoldenAngle * static_cast<float>(roll));
        Loot& loot =
            toss_loot(scene, context, make_stack(scene, rules, drop->item, drop->count), toss);
        const std::int64_t pour_delay = std::int64_t{fountain.pour_ticks} * roll / fountain.rolls;
        loot.wait_ticks = fountain.delay_ticks + static_cast<std::int32_t>(pour_delay);
        if (fountain.eager_ticks > 0) loot.eager_ticks = fountain.eager_ticks + roll;
        gold += gold_value(loot.stack, rules);
    }
    return gold;
}

TossParams roll_fountain_toss(Random& rng, const Tuning& tuning, const LootFountain& fountain,
                              float degrees) {
    const float speed = roll_between(rng, tuning.fountain.min_speed, tuning.fountain.max_speed);
    const float rise = roll_between(rng, tuning.fountain.min_rise, tuning.fountain.max_rise);
    return {.position = fountain.position,
            .velocity = unit_vector(degrees) * speed,
            .z = std::max(fountain.height, tuning.fountain.min_height),
            .vz = rise * fountain.rise_share};
}

void destroy_loot(Scene& scene, Loot& loot, Events& events) {
    events.emplace_back(LootVanished{loot.stack.item, loot.stack.count, loot.position});
    consume_items(scene, loot.stack, loot.stack.count);
    remove_loot(scene, loot);
}

void remove_loot(Scene& scene, Loot& loot) {
    scene.loot[loot.stack.item.index].release(loot);
}

}  // namespace gg
