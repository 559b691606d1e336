#include "sim/world/chests.hpp"

#include "content/limits.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/entity_caps.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void set_chest_state(Chest& chest, ChestState state, const Scene& scene) {
    chest.state = state;
    chest.changed_at = scene.tick;
}

void spill_chest_loot(Scene& scene, const LevelContext& context, const Chest& chest, Random rng,
                      Events& events) {
    const Tuning& tuning = context.rules.tuning;
    ++scene.chests_opened;
    if (scene.gate_opened_at) ++scene.chests_beyond_quota;
    spawn_fountain(scene, context,
                   {.position = chest.position,
                    .table = chest.table,
                    .rolls = std::min(scale_count(chest.rolls, chest_bonus(scene, 0) *
                                                                   scene.modifiers.chest_rolls),
                                      kMaxRolls),
                    .height = tuning.chest.height,
                    .delay_ticks = tuning.chest.rattle_ticks,
                    .pour_ticks = tuning.chest.pour_ticks,
                    .eager_ticks = perk_amount(scene, context.rules, Perk::EagerChests)},
                   rng);
    const float noise = tuning.chest.noise * scene.modifiers.chest_noise;
    make_noise(scene, context, chest.position, noise, events);
    alert_spawners(scene, chest.position, noise, tuning);
}

void place_box_offers(Scene& scene, const LevelContext& context, const Chest& box, Random rng) {
    constexpr std::int32_t kPerRow = 5;
    constexpr std::int32_t kRows = 3;  // any more are laid on top of these
    const Tuning& tuning = context.rules.tuning;
    if (loot_count(scene) >= kMaxLootForRolls) return;
    const Vec2 origin = nearest_reachable_point(scene, context, box.position);

    for (std::int32_t roll = 0; roll < box.rolls; ++roll) {
        const std::optional<Drop> drop = roll_table(context.rules.tables, box.table, rng);
        if (!drop) continue;

        const float column = static_cast<float>(roll % kPerRow) -
                             static_cast<float>(std::min(box.rolls, kPerRow) - 1) / 2;
        const Vec2 offset =
            Vec2{column, static_cast<float>(roll / kPerRow % kRows)} * tuning.item_box.offer_gap +
            Vec2{0.0f, tuning.item_box.offer_distance};
        const Vec2 position = nearest_reachable_point(
            scene, context, context.terrain.walls.slide(origin, offset, tuning.flight.radius));
        const Stack stack = make_stack(scene, context.rules, drop->item, drop->count);
        spawn_loot(scene, context.rules, stack, position).offered_by = box.id;
    }
}

bool has_been_in_state(const Chest& chest, ChestState state, std::int32_t ticks,
                       const Scene& scene) {
    return chest.state == state && scene.tick - chest.changed_at >= ticks;
}

// Chests stop refilling once the gate is open, because there may be no threat left by then.
void update_chest_refill(const Scene& scene, Chest& chest, const Refill& refill, Events& events) {
    if (scene.gate_opened_at || !has_been_in_state(chest, ChestState::Open, refill.ticks, scene))
        return;
    set_chest_state(chest, ChestState::Closed, scene);
    chest.table = refill.table;
    events.emplace_back(ChestRefilled{chest.id, chest.position});
}

void update_item_box(Scene& scene, Chest& box, const ItemBoxTimers& times, Events& events) {
    if (has_been_in_state(box, ChestState::Open, times.open_ticks, scene)) {
        set_chest_state(box, ChestState::Cooldown, scene);
        events.emplace_back(BoxClosed{box.id, box.position});
        for_each_loot(scene, [&](Loot& loot) {
            if (loot.offered_by == box.id) destroy_loot(scene, loot, events);
        });
    }
    if (has_been_in_state(box, ChestState::Cooldown, times.cooldown_ticks, scene)) {
        set_chest_state(box, ChestState::Closed, scene);
        events.emplace_back(BoxReadied{box.id, box.position});
    }
}

}  // namespace

void open_chest(Scene& scene, const LevelContext& context, Chest& chest, const Player& player,
                Events& events) {
    if (chest.state != ChestState::Closed) return;
    set_chest_state(chest, ChestState::Open, scene);
    const Random rng =
        loot_rng(scene, LootSource::Chest, &chest - scene.chests.data(), chest.times_opened++);
    if (chest.box) {
        events.emplace_back(BoxOpened{player.index, chest.id, chest.position});
        place_box_offers(scene, context, chest, rng);
    } else {
        events.emplace_back(ChestOpened{player.index, chest.id, chest.position});
        spill_chest_loot(scene, context, chest, rng, events);
        queue_trigger(scene, {Trigger::Chest, player.index, chest.position, player.aim});
    }
}

float chest_bonus(const Scene& scene, std::int32_t extra_chests) {
    const std::int32_t beyond = scene.gate_opened_at && scene.modifiers.quota > 0
                                    ? scene.chests_beyond_quota + extra_chests
                                    : 0;
    return 1.0f + static_cast<float>(beyond) * scene.modifiers.rolls_per_chest;
}

void update_chests(Scene& scene, Events& events) {
    for (Chest& chest : scene.chests) {
        if (chest.refill) update_chest_refill(scene, chest, *chest.refill, events);
        if (chest.box) update_item_box(scene, chest, *chest.box, events);
    }
}

}  // namespace gg
