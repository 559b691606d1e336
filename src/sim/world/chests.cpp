#include "sim/world/chests.hpp"

#include "content/limits.hpp"
#include "sim/ceilings.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/hauls.hpp"
#include "sim/loot/spill.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void change(Chest& chest, ChestState state, const Scene& scene) {
    chest.state = state;
    chest.changed_at = scene.tick;
}

void pour_out(Scene& scene, const Stage& stage, const Chest& chest, Random dice, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    ++scene.chests_opened;
    if (scene.gate_opened_at) ++scene.chests_beyond_quota;
    spill(scene, stage,
          {.position = chest.position,
           .table = chest.table,
           .rolls = std::min(scaled(chest.rolls, chest_bonus(scene, 0)), kMostRolls),
           .height = tuning.chest.height,
           .delay_ticks = tuning.chest.rattle_ticks,
           .pour_ticks = tuning.chest.pour_ticks,
           .eager_ticks = perk(scene, stage.rules, Perk::EagerChests)},
          dice);
    make_noise(scene, stage.rules, chest.position, tuning.chest.noise, events);
    rouse_spawners(scene, chest.position, tuning);
}

void lay_offers(Scene& scene, const Stage& stage, const Chest& box, Random dice) {
    constexpr std::int32_t kPerRow = 5;
    constexpr std::int32_t kRows = 3;  // any more are laid on top of these
    const Tuning& tuning = stage.rules.tuning;
    if (loot_count(scene) >= kMostLootForRolls) return;
    const Vec2 origin = within_reach(scene, stage, box.position);

    for (std::int32_t roll = 0; roll < box.rolls; ++roll) {
        const std::optional<Drop> drop = roll_table(stage.rules.tables, box.table, dice);
        if (!drop) continue;

        const float column = static_cast<float>(roll % kPerRow) -
                             static_cast<float>(std::min(box.rolls, kPerRow) - 1) / 2;
        const Vec2 offset =
            Vec2{column, static_cast<float>(roll / kPerRow % kRows)} * tuning.item_box.offer_gap +
            Vec2{0.0f, tuning.item_box.offer_distance};
        const Vec2 place = within_reach(
            scene, stage, stage.terrain.walls.slide(origin, offset, tuning.flight.radius));
        const Stack stack = make_stack(scene, stage.rules, drop->item, drop->count);
        lay_loot(scene, stage.rules, stack, place).offered_by = box.id;
    }
}

bool has_been(const Chest& chest, ChestState state, std::int32_t ticks, const Scene& scene) {
    return chest.state == state && scene.tick - chest.changed_at >= ticks;
}

// Not once the gate is open, when there may be nothing left to fear.
void run_refill(const Scene& scene, Chest& chest, const Refill& refill, Events& events) {
    if (scene.gate_opened_at || !has_been(chest, ChestState::Open, refill.ticks, scene)) return;
    change(chest, ChestState::Closed, scene);
    chest.table = refill.table;
    events.emplace_back(ChestRefilled{chest.id, chest.position});
}

void run_item_box(Scene& scene, Chest& box, const BoxTimes& times, Events& events) {
    if (has_been(box, ChestState::Open, times.open_ticks, scene)) {
        change(box, ChestState::Cooldown, scene);
        events.emplace_back(BoxClosed{box.id, box.position});
        for_each_loot(scene, [&](Loot& loot) {
            if (loot.offered_by == box.id) destroy_loot(scene, loot, events);
        });
    }
    if (has_been(box, ChestState::Cooldown, times.cooldown_ticks, scene)) {
        change(box, ChestState::Closed, scene);
        events.emplace_back(BoxReadied{box.id, box.position});
    }
}

}  // namespace

void open_chest(Scene& scene, const Stage& stage, Chest& chest, const Player& player,
                Events& events) {
    if (chest.state != ChestState::Closed) return;
    change(chest, ChestState::Open, scene);
    const Random dice =
        haul_stream(scene, HaulSource::Chest, &chest - scene.chests.data(), chest.times_opened++);
    if (chest.box) {
        events.emplace_back(BoxOpened{player.index, chest.id, chest.position});
        lay_offers(scene, stage, chest, dice);
    } else {
        events.emplace_back(ChestOpened{player.index, chest.id, chest.position});
        pour_out(scene, stage, chest, dice, events);
        note_occasion(scene, {Trigger::Chest, player.index, chest.position, player.aim});
    }
}

float chest_bonus(const Scene& scene, std::int32_t more) {
    const std::int32_t beyond =
        scene.gate_opened_at && scene.terms.quota > 0 ? scene.chests_beyond_quota + more : 0;
    return 1.0f + static_cast<float>(beyond) * scene.terms.rolls_per_chest;
}

void run_chests(Scene& scene, Events& events) {
    for (Chest& chest : scene.chests) {
        if (chest.refill) run_refill(scene, chest, *chest.refill, events);
        if (chest.box) run_item_box(scene, chest, *chest.box, events);
    }
}

}  // namespace gg
