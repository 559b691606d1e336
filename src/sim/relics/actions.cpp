#include "sim/relics/actions.hpp"

#include "sim/combat/burning.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/targets.hpp"
#include "sim/enemies/statuses.hpp"
#include "sim/entity_caps.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/gold_spill.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley.hpp"
#include "sim/players/guns.hpp"

namespace gg {
namespace {

// One activation of an effect. Each function returns what run_relic_action does.
struct RelicActivation {
    Scene& scene;
    const LevelContext& context;
    const Effect& effect;
    const TriggerEvent& event;
    Player& player;
    const Rules& rules = context.rules;

    Vec2 direction_in_fan(std::int32_t index) const {
        return fan_direction(normalized(event.direction, player.aim), effect.spread_degrees, index,
                             effect.amount);
    }

    bool has_room_for_shots() const { return scene.projectiles.size() < kMaxShotsForRelics; }

    bool has_room_for_loot() const {
        const Pool<Loot>& pool = scene.loot[effect.item.index];
        if (pool.size() >= kMaxLootForRelics) return false;
        if (!effect.limit) return true;
        std::int32_t nearby = 0;
        for (const Loot& loot : pool)
            nearby += within(loot.position, player.position, rules.tuning.lodestone.reach) ? 1 : 0;
        return nearby < *effect.limit;
    }

    bool shoot() const {
        if (!has_room_for_shots()) return false;
        for (std::int32_t shot = 0; shot < effect.amount; ++shot) {
            const Vec2 direction = direction_in_fan(shot);
            spawn_projectile(scene, rules,
                             {effect.projectile, player.index, event.position, direction,
                              event.position + direction * rules.tuning.interaction.reach});
        }
        return true;
    }

    bool drop() const {
        if (!has_room_for_loot()) return false;
        const float degrees = roll_degrees(scene.random);
        const TossParams toss = roll_fountain_toss(
            scene.random, rules.tuning,
            {.position = event.position, .rise_share = rules.tuning.fountain.spill_share}, degrees);
        toss_loot(scene, context, make_stack(scene, rules, effect.item, effect.amount), toss);
        return true;
    }

    bool launch() const {
        if (!has_room_for_loot()) return false;
        for (std::int32_t piece = 0; piece < effect.amount; ++piece) {
            Loot& loot = toss_loot(scene, context, make_stack(scene, rules, effect.item, 1),
                                   {event.position});
            launch_loot(loot, rules, player.index, direction_in_fan(piece));
        }
        return true;
    }

    // Sleepers are left alone, or the relic would ruin a robbery that depends on stealth.
    const Enemy* fling_target(Vec2 from) const {
        return nearest_enemy(scene, context, from, rules.tuning.volley.home_reach,
                             [&](const Enemy& enemy) {
                                 return enemy.is_hittable() && !enemy.is_unaware() &&
                                        context.terrain.walls.is_line_clear(from, enemy.position);
                             });
    }

    bool fling() const {
        std::int32_t left = effect.amount;
        for (Loot& loot : scene.loot[effect.item.index]) {
            if (left == 0) break;
            if (loot.motion != LootMotion::Resting || !can_grab_loot(loot) ||
                !within(loot.position, event.position, effect.radius))
                continue;
            const Enemy* const enemy = fling_target(loot.position);
            if (!enemy) continue;
            wake_loot(scene, loot);
            launch_loot(loot, rules, player.index,
                        normalized(enemy->position - loot.position, player.aim));
            --left;
        }
        return left < effect.amount;
    }

    // With no radius, this visits only the enemy that the event is about.
    template <class Visit>
    bool for_each_victim(const Visit& visit) const {
        bool found = false;
        const auto consider = [&](Enemy& enemy) {
            if (!enemy.is_hittable() || is_disguised(enemy, rules)) return;
            visit(enemy);
            found = true;
        };
        if (effect.radius > 0.0f) {
            for_each_enemy_near(scene, context, box_around(event.position, effect.radius),
                                [&](Enemy& enemy) {
                                    if (within(enemy.position, event.position, effect.radius) &&
                                        is_exposed(&enemy, event.position, context))
                                        consider(enemy);
                                });
        } else if (Enemy* const enemy = event.enemy ? scene.enemies.find(*event.enemy) : nullptr) {
            consider(*enemy);
        }
        return found;
    }

    bool ignite() const {
        return for_each_victim(
            [&](Enemy& enemy) { ignite_enemy(enemy, player.index, effect.amount); });
    }

    bool afflict() const {
        return for_each_victim(
            [&](Enemy& enemy) { apply_status(enemy, rules.enemies[enemy.kind], effect.status); });
    }

    bool load() const {
        std::optional<Stack>& gun = player.weapon();
        if (!gun) return false;
        const std::int32_t room = weapon_kind(rules, gun->item).rounds - gun->data.rounds;
        gun->data.rounds += std::clamp(room, 0, effect.amount);
        return true;
    }

    bool charge() const {
        player.lodestone_charge =
            std::min(player.lodestone_charge + static_cast<float>(effect.amount),
                     static_cast<float>(rules.tuning.lodestone.charge_ticks));
        return true;
    }

    bool pay_interest() const {
        constexpr std::int32_t kPieces = 12;
        const auto gold = static_cast<std::int32_t>(std::min<std::int64_t>(
            std::int64_t{player.coins} * effect.amount / 100, effect.limit.value_or(0)));
        if (gold == 0 || loot_count(scene) >= kMaxLootForDrops) return false;
        spawn_gold(scene, context, {event.position, gold, kPieces});
        return true;
    }
};

}  // namespace

bool run_relic_action(Scene& scene, const LevelContext& context, const Effect& effect,
                      const TriggerEvent& trigger_event, Events& events) {
    Player& player = scene.players[trigger_event.player];
    const RelicActivation activation{scene, context, effect, trigger_event, player};
    switch (effect.action) {
        case Action::Shoot:
            return activation.shoot();
        case Action::Drop:
            return activation.drop();
        case Action::Launch:
            return activation.launch();
        case Action::Fling:
            return activation.fling();
        case Action::Ignite:
            return activation.ignite();
        case Action::Afflict:
            return activation.afflict();
        case Action::Load:
            return activation.load();
        case Action::Charge:
            return activation.charge();
        case Action::Interest:
            return activation.pay_interest();
        case Action::Grant:
            return false;
        case Action::Throw:
            if (!activation.has_room_for_shots()) return false;
            break;
        case Action::Heal:
        case Action::Pay:
        case Action::Shield:
        case Action::Fuel:
        case Action::Upgrade:
            break;
    }
    apply_effect(scene, context.rules, player, effect, effect.amount, events);
    return true;
}

}  // namespace gg
