#include "sim/world/chests.hpp"

#include "sim/enemies/noise.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/spill.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

void change(Chest& chest, ChestState state, const Scene& scene) {
    chest.state = state;
    chest.changed_at = scene.tick;
}

void pour_out(Scene& scene, const Stage& stage, const Chest& chest, Events& events) {
    const Tuning& tuning = stage.rules.tuning;
    ++scene.chests_opened;
    spill(scene, stage,
          {.position = chest.position,
           .table = chest.table,
           .rolls = chest.rolls,
           .height = tuning.chest.height,
           .delay_ticks = tuning.chest.rattle_ticks,
           .pour_ticks = tuning.chest.pour_ticks});
    make_noise(scene, stage.rules, chest.position, tuning.chest.noise, events);
    rouse_spawners(scene, chest.position, tuning);
}

void lay_offers(Scene& scene, const Stage& stage, const Chest& box) {
    constexpr std::int32_t kPerRow = 5;
    constexpr std::int32_t kRows = 3;  // any more are laid on top of these
    const Tuning& tuning = stage.rules.tuning;
    const Vec2 origin = within_reach(scene, stage, box.position);

    for (std::int32_t roll = 0; roll < box.rolls; ++roll) {
        const std::optional<Drop> drop = roll_table(stage.rules.tables, box.table, scene.random);
        if (!drop) continue;

        const float column = static_cast<float>(roll % kPerRow) -
                             static_cast<float>(std::min(box.rolls, kPerRow) - 1) / 2;
        const Vec2 offset =
            Vec2{column, static_cast<float>(roll / kPerRow % kRows)} * tuning.item_box.offer_gap +
            Vec2{0.0f, tuning.item_box.offer_distance};
        const Vec2 place = within_reach(
            scene, stage, stage.terrain.walls.slide(origin, offset, tuning.flight.radius));
        lay_loot(scene, stage.rules, make_stack(scene, stage.rules, drop->item, drop->count), place)
            .offered_by = box.id;
    }
}

}  // namespace

void open_chest(Scene& scene, const Stage& stage, Chest& chest, const Player& player,
                Events& events) {
    if (chest.state != ChestState::Closed) return;
    change(chest, ChestState::Open, scene);
    if (chest.box) {
        events.emplace_back(BoxOpened{player.index, chest.id, chest.position});
        lay_offers(scene, stage, chest);
    } else {
        events.emplace_back(ChestOpened{player.index, chest.id, chest.position});
        pour_out(scene, stage, chest, events);
    }
}

void run_item_boxes(Scene& scene, Events& events) {
    for (Chest& chest : scene.chests) {
        if (!chest.box) continue;
        if (chest.state == ChestState::Open &&
            scene.tick - chest.changed_at >= chest.box->open_ticks) {
            change(chest, ChestState::Cooldown, scene);
            events.emplace_back(BoxClosed{chest.id, chest.position});
            for_each_loot(scene, [&](Loot& loot) {
                if (loot.offered_by == chest.id) destroy_loot(scene, loot, events);
            });
        }
        if (chest.state == ChestState::Cooldown &&
            scene.tick - chest.changed_at >= chest.box->cooldown_ticks) {
            change(chest, ChestState::Closed, scene);
            events.emplace_back(BoxReadied{chest.id, chest.position});
        }
    }
}

}  // namespace gg
