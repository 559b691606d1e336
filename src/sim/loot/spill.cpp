#include "sim/loot/spill.hpp"

#include "sim/world/ground.hpp"

namespace gg {

Stack fresh_stack(const Rules& rules, ItemId item, std::int32_t count) {
    const std::optional<WeaponKind>& weapon = rules.items[item].weapon;
    return {item, count, {.rounds = weapon ? weapon->rounds : 0}};
}

Loot& lay_loot(Scene& scene, const Rules& rules, const Stack& stack, Vec2 position) {
    return scene.loot[stack.item.index].add({.id = scene.new_serial(),
                                             .position = position,
                                             .last_position = position,
                                             .reach = rules.tuning.taking.reach,
                                             .stack = stack});
}

Loot& toss_loot(Scene& scene, const Stage& stage, const Stack& stack, const Throw& thrown) {
    Loot& loot = lay_loot(scene, stage.rules, stack, within_reach(scene, stage, thrown.position));
    loot.motion = LootMotion::Loose;
    loot.velocity = thrown.velocity;
    loot.z = loot.last_z = thrown.z;
    loot.vz = thrown.vz;
    loot.landed = thrown.z == 0.0f && thrown.vz == 0.0f;
    return loot;
}

void spill(Scene& scene, const Stage& stage, const Fountain& fountain) {
    const Tuning::Fountain& tuning = stage.rules.tuning.fountain;
    const float first_degrees = roll_between(scene.random, 0.0f, 360.0f);

    for (std::int32_t roll = 0; roll < fountain.rolls; ++roll) {
        const std::optional<Drop> drop =
            roll_table(stage.rules.tables, fountain.table, scene.random, fountain.favour);
        if (!drop) continue;

        const float speed = roll_between(scene.random, tuning.least_speed, tuning.most_speed);
        const float rise = roll_between(scene.random, tuning.least_rise, tuning.most_rise);
        const Throw thrown{
            .position = fountain.position,
            .velocity = heading(first_degrees + kGoldenAngle * static_cast<float>(roll)) * speed,
            .z = std::max(fountain.height, tuning.least_height),
            .vz = rise * fountain.rise_share};

        Loot& loot =
            toss_loot(scene, stage, fresh_stack(stage.rules, drop->item, drop->count), thrown);
        const std::int64_t turn = std::int64_t{fountain.pour_ticks} * roll / fountain.rolls;
        loot.wait_ticks = fountain.delay_ticks + static_cast<std::int32_t>(turn);
    }
}

void remove_loot(Scene& scene, Loot& loot) {
    scene.loot[loot.stack.item.index].release(loot);
}

}  // namespace gg
