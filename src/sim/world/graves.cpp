#include "sim/world/graves.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/enemies/spawners.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

void open_grave(Scene& scene, const LevelContext& context, Grave& grave, const Player& player,
                Events& events) {
    grave.state = GraveState::Open;
    events.emplace_back(GraveOpened{player.index, grave.id, grave.position});
    spawn_fountain(scene, context,
                   {.position = grave.position,
                    .table = grave.def.table,
                    .rolls = grave.def.rolls,
                    .pour_ticks = context.rules.tuning.chest.pour_ticks},
                   loot_rng(scene, LootSource::Grave, &grave - scene.graves.data()));
    queue_trigger(scene, {Trigger::Dig, player.index, grave.position, player.aim});
    if (!grave.def.occupant) return;

    Enemy& occupant = add_enemy(scene, context, *grave.def.occupant, grave.position);
    occupant.enter(EnemyState::Rising);
    grave.climber = occupant.id;
    events.emplace_back(EnemyRose{occupant.id, occupant.kind, occupant.position});
}

bool can_fall_in(Enemy& enemy, const Rules& rules) {
    return enemy.is_hittable() && enemy.state != EnemyState::Rising &&
           flinches(rules.enemies[enemy.kind]) && !is_airborne(&enemy, rules);
}

void update_open_grave(Scene& scene, const LevelContext& context, Grave& grave, Events& events) {
    const GraveTuning& tuning = context.rules.tuning.grave;
    const Box hole = box_around(grave.position, {tuning.half_width, tuning.half_height});
    Enemy* victim = nullptr;
    bool is_climbing = false;
    for_each_enemy_near(scene, context, hole, [&](Enemy& enemy) {
        if (!contains(hole, enemy.position)) return;
        if (enemy.id == grave.climber) {
            is_climbing = true;
        } else if (!victim && can_fall_in(enemy, context.rules)) {
            victim = &enemy;
        }
    });
    if (!is_climbing) grave.climber.reset();
    if (!victim) return;

    grave.state = GraveState::Filled;
    events.emplace_back(GraveFilled{grave.id, grave.position});
    apply_damage(scene, context.rules, victim, {.cause = Cause::Fall, .damage = victim->hp},
                 events);
}

}  // namespace

void dig_grave(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const auto grave = std::find_if(scene.graves.begin(), scene.graves.end(),
                                    [&](const Grave& each) { return each.id == player.digging; });
    if (grave == scene.graves.end() || grave->state != GraveState::Intact ||
        !within(grave->position, player.position, tuning.interaction.reach)) {
        player.digging.reset();
        return;
    }
    if (++grave->dug_ticks % tuning.grave.spadeful_ticks == 0) {
        events.emplace_back(GraveDug{player.index, grave->id, grave->position});
        make_noise(scene, context, grave->position, tuning.grave.noise, events);
    }
    if (grave->dug_ticks < tuning.grave.dig_ticks) return;
    open_grave(scene, context, *grave, player, events);
    player.digging.reset();
}

void update_graves(Scene& scene, const LevelContext& context, Events& events) {
    for (Grave& grave : scene.graves) {
        if (grave.state == GraveState::Open) update_open_grave(scene, context, grave, events);
    }
}

}  // namespace gg
