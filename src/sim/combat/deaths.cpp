#include "sim/combat/deaths.hpp"

#include "sim/bosses/corpses.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/enemies/loot_eating.hpp"
#include "sim/enemies/noise.hpp"
#include "sim/entity_caps.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/guns.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

constexpr float kPlateSpeedFactor = 1.7f;

DropBias low_ammo_bias(const Scene& scene, const Rules& rules) {
    const SupplyTuning& supplies = rules.tuning.supplies;
    const bool anyone_low_on_ammo =
        std::any_of(scene.players.begin(), scene.players.end(), [&](const Player& player) {
            return player.alive() && rounds_carried(player, rules) < supplies.short_rounds;
        });
    return {supplies.clip, anyone_low_on_ammo ? supplies.short_ammo_weight : 1.0};
}

// A spawned enemy has no haul number, nor has anything in a save without them. These seed their
// drops from the scene's random number generator.
Random drop_rng(Scene& scene, LootSource source, std::optional<std::int32_t> loot_stream) {
    return loot_stream ? loot_rng(scene, source, *loot_stream) : Random{roll_bits(scene.random)};
}

// Enemies can spawn and die indefinitely without player input, and drops never expire, so the drops
// of spawned enemies are capped.
bool has_room_for_drops(const Scene& scene, const Enemy& enemy) {
    return enemy.loot_stream || loot_count(scene) < kMaxLootForDrops;
}

void drop_loose_plates(Scene& scene, const LevelContext& context, Enemy& enemy) {
    const EnemyKind& kind = context.rules.enemies[enemy.kind];
    if (enemy.hp <= 0) enemy.loose_plates += std::exchange(enemy.plates, 0);
    if (enemy.loose_plates > 0 && !has_room_for_drops(scene, enemy)) enemy.loose_plates = 0;
    for (; enemy.loose_plates > 0 && kind.armour; --enemy.loose_plates) {
        const float degrees = roll_degrees(scene.random);
        TossParams toss = roll_fountain_toss(scene.random, context.rules.tuning,
                                             {.position = enemy.position}, degrees);
        // Throw the plate far enough to land clear of the enemy's large body.
        toss.velocity = toss.velocity * kPlateSpeedFactor;
        toss_loot(scene, context, make_stack(scene, context.rules, kind.armour->item, 1), toss);
    }
}

// When the last boss dies, all other enemies die and their projectiles are removed.
void kill_boss_followers(Scene& scene, const LevelContext& context, Events& events) {
    for (Enemy& enemy : scene.enemies)
        apply_damage(scene, context.rules, &enemy, {.cause = Cause::Fall, .damage = enemy.hp},
                     events);
    process_deaths(scene, context, events);
    for (Projectile& shot : scene.projectiles) {
        if (!shot.owner) scene.projectiles.release(shot);
    }
}

}  // namespace

void process_deaths(Scene& scene, const LevelContext& context, Events& events) {
    const Rules& rules = context.rules;
    const Tuning& tuning = rules.tuning;

    for (Player& player : scene.players) {
        if (player.fallen()) drop_all_weapons(scene, context, player, events);
    }

    bool boss_died = false;
    for (Enemy& enemy : scene.enemies) {
        if (enemy.hp <= 0) add_corpse(scene, context, enemy);
        if (enemy.loose_plates > 0 || enemy.hp <= 0) drop_loose_plates(scene, context, enemy);
        if (enemy.hp > 0) continue;
        const EnemyKind& kind = rules.enemies[enemy.kind];
        boss_died = boss_died || kind.boss;
        if (kind.remains) {
            spawn_projectile(scene, rules,
                             {.kind = *kind.remains,
                              .origin = enemy.position,
                              .direction = enemy.facing,
                              .aimed_at = enemy.position,
                              .shooter = enemy.kind});
        }
        if (enemy.table && has_room_for_drops(scene, enemy)) {
            scene.volley_stats.earned +=
                spawn_fountain(scene, context,
                               {.position = enemy.position,
                                .table = *enemy.table,
                                .rolls = kind.rolls,
                                .height = kind.hover,
                                .rise_share = tuning.fountain.spill_share,
                                .favour = low_ammo_bias(scene, rules)},
                               drop_rng(scene, LootSource::Enemy, enemy.loot_stream));
        }
        drop_reward(scene, context, enemy);
        drop_eaten_loot(enemy, scene, context);
        ++scene.kills;
        scene.enemies.release(enemy);
    }
    if (boss_died && !living_boss(scene, rules)) kill_boss_followers(scene, context, events);

    for (Breakable& urn : scene.breakables) {
        if (urn.hp > 0) continue;
        spawn_fountain(scene, context,
                       {.position = urn.position,
                        .table = urn.table,
                        .rolls = urn.rolls,
                        .height = tuning.breakable.height,
                        .rise_share = tuning.fountain.spill_share},
                       drop_rng(scene, LootSource::Urn, urn.loot_stream));
        make_noise(scene, context, urn.position, tuning.breakable.noise, events);
        scene.breakables.release(urn);
        context.index.invalidate(IndexLayer::Obstacles);
    }
}

}  // namespace gg
