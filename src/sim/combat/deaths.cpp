#include "sim/combat/deaths.hpp"

#include "sim/enemies/greed.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/weapons.hpp"

namespace gg {
namespace {

Favour favour_for_need(const Scene& scene, const Rules& rules) {
    const Tuning::Supplies& supplies = rules.tuning.supplies;
    const bool anyone_short =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return player.alive() && rounds_carried(player, rules) < supplies.short_rounds;
        });
    return {supplies.clip, anyone_short ? supplies.short_ammo_weight : 1.0};
}

}  // namespace

void clear_away_dead(Scene& scene, const Stage& stage, Events& events) {
    const Rules& rules = stage.rules;
    const Tuning& tuning = rules.tuning;

    for (Player& player : scene.players) {
        if (!player.alive()) drop_arms(scene, stage, player, events);
    }

    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp > 0) continue;
        if (enemy.table) {
            spill(scene, stage,
                  {.position = enemy.position,
                   .table = *enemy.table,
                   .height = rules.enemies[enemy.kind].hover,
                   .rise_share = tuning.fountain.spill_share,
                   .favour = favour_for_need(scene, rules)});
        }
        disgorge(enemy, scene, stage);
        ++scene.kills;
        scene.enemies.release(enemy);
    }

    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) continue;
        spill(scene, stage,
              {.position = urn.position,
               .table = urn.table,
               .rolls = urn.rolls,
               .height = tuning.breakable.height,
               .rise_share = tuning.fountain.spill_share});
        make_noise(scene, rules, urn.position, tuning.breakable.noise, events);
        scene.breakables.release(urn);
    }
}

}  // namespace gg
