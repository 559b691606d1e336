#include "sim/relics/perks.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/shockwaves.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/volley.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/players/coop.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

// Calls `visit` with each perk that changes the damage of this piece, and how many times it counts.
template <class Visit>
void for_each_damage_perk(const Loot& loot, const Rules& rules, const Visit& visit) {
    visit(Perk::LootDamage, 1);
    if (loot.trip.banked) visit(Perk::BankDamage, 1);
    if (is_reeled_in(loot, rules)) visit(Perk::DragDamage, 1);
    if (loot.stack.data.worth > 1) visit(Perk::WorthDamage, loot.stack.data.worth - 1);
}

// Damages enemies that step on resting coins. The coin then hops into the air.
void update_caltrops(Scene& scene, const LevelContext& context, std::int32_t damage,
                     Events& events) {
    constexpr std::int32_t kIntervalTicks = 8;
    const Rules& rules = context.rules;
    for (Enemy& enemy : scene.enemies) {
        if ((scene.tick + enemy.id) % kIntervalTicks != 0 || !enemy.is_hittable()) continue;
        if (enemy.velocity == Vec2{} || is_airborne(&enemy, rules)) continue;
        const float contact_distance =
            rules.enemies[enemy.kind].radius + rules.tuning.player.radius;
        Loot* coin = nullptr;
        for_each_loot_near(scene, context, box_around(enemy.position, contact_distance),
                           [&](Loot& loot) {
                               if (!coin && loot.stack.item == rules.tuning.supplies.coin &&
                                   loot.motion == LootMotion::Resting && loot.locked_ticks == 0 &&
                                   within(loot.position, enemy.position, contact_distance))
                                   coin = &loot;
                           });
        if (!coin) continue;
        const Player* const player = nearest_player(scene, coin->position);
        if (!player) return;
        wake_loot(scene, *coin);
        coin->motion = LootMotion::Loose;
        coin->vz = rules.tuning.volley.hop_rise;
        apply_damage(scene, rules, &enemy, {Cause::Loot, player->index, damage}, events);
        emit_perk_event(scene, rules, Perk::Caltrops, player->index, coin->position, events);
    }
}

void launch_eager_loot(Scene& scene, const LevelContext& context) {
    // Each stack searches for an enemy only at intervals, which also staggers the launches.
    constexpr std::int32_t kIntervalTicks = 24;
    const VolleyTuning& volley = context.rules.tuning.volley;
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (loot.eager_ticks == 0 || loot.wait_ticks > 0) return;
        if (--loot.eager_ticks % kIntervalTicks != 0 || !can_grab_loot(loot)) return;
        const Enemy* const enemy =
            nearest_enemy_in_sight(scene, context, loot.position, volley.home_reach, {});
        const Player* const player = nearest_player(scene, loot.position);
        if (!enemy || !player) return;
        launch_loot(loot, context.rules, player->index,
                    normalized(enemy->position - loot.position, player->aim));
    });
}

void net_shots(Scene& scene, const LevelContext& context, float reach, Events& events) {
    for (Projectile& shot : scene.projectiles) {
        if (shot.owner && !scene.modifiers.pvp) continue;
        std::optional<PlayerIndex> by;
        for_each_loot_near(scene, context, box_around(shot.position, reach), [&](const Loot& loot) {
            if (is_reeled_in(loot, context.rules) && within(loot.position, shot.position, reach) &&
                is_hostile_shot(scene, shot, loot.trip.player))
                by = loot.trip.player;
        });
        if (!by) continue;
        events.emplace_back(ProjectileBroke{shot.kind, false, shot.position});
        emit_perk_event(scene, context.rules, Perk::DragNet, *by, shot.position, events);
        scene.projectiles.release(shot);
    }
}

}  // namespace

void update_loot_perks(Scene& scene, const LevelContext& context, Events& events) {
    if (const std::int32_t damage = perk_amount(scene, context.rules, Perk::Caltrops))
        update_caltrops(scene, context, damage, events);
    if (perk_amount(scene, context.rules, Perk::EagerChests) > 0) launch_eager_loot(scene, context);
    if (const std::int32_t reach = perk_amount(scene, context.rules, Perk::DragNet))
        net_shots(scene, context, static_cast<float>(reach), events);
}

float run_speed_factor(const Scene& scene, const Rules& rules, const Player& player) {
    std::int32_t percent = perk_amount(scene, rules, Perk::RunSpeed);
    if (player.dodge_ticks > 0) return percent_factor(percent);
    if (player.recalling) percent += perk_amount(scene, rules, Perk::DragSpeed);
    if (player.gathering()) percent += perk_amount(scene, rules, Perk::PileSpeed);
    return percent_factor(percent);
}

float wealth_damage_factor(const Scene& scene, const Rules& rules, const Player& player) {
    constexpr std::int64_t kGoldPerStep = 500;
    constexpr std::int64_t kMaxSteps = 4;
    const std::int64_t steps =
        std::min((std::int64_t{player.coins} + player.pile.gold) / kGoldPerStep, kMaxSteps);
    return percent_factor(static_cast<std::int32_t>(steps) *
                          perk_amount(scene, rules, Perk::WealthDamage));
}

float piece_damage_factor(const Scene& scene, const Rules& rules, const Loot& loot) {
    std::int32_t percent = 0;
    for_each_damage_perk(loot, rules, [&](Perk perk, std::int32_t times) {
        percent += times * perk_amount(scene, rules, perk, loot.stack.item);
    });
    return percent_factor(percent);
}

void emit_piece_kill_events(const Scene& scene, const Rules& rules, const Loot& loot,
                            Events& events) {
    const auto emit = [&](Perk perk, std::int32_t /*times*/) {
        emit_perk_event(scene, rules, perk, loot.trip.player, loot.position, events,
                        loot.stack.item);
    };
    for_each_damage_perk(loot, rules, emit);
    emit(Perk::KillGold, 1);
}

bool keeps_pile(const Scene& scene, const Rules& rules, const Player& player, Events& events) {
    if (player.pile.pieces == 0 || !player.alive() ||
        perk_amount(scene, rules, Perk::SteadyPile) == 0)
        return false;
    emit_perk_event(scene, rules, Perk::SteadyPile, player.index, player.position, events);
    return true;
}

void update_dodge_scoop(Scene& scene, const LevelContext& context, Player& player, Events& events) {
    if (player.dodge_ticks > 0 && perk_amount(scene, context.rules, Perk::DodgeScoop) > 0) {
        player.scooping = true;
        scoop_loot(scene, context, player, events);
        return;
    }
    if (!std::exchange(player.scooping, false) || player.gathering()) return;

    // With no enemy in sight, the pile is not launched and falls at the player's feet.
    const float reach = context.rules.tuning.volley.home_reach;
    if (player.pile.pieces == 0 ||
        !nearest_enemy_in_sight(scene, context, player.position, reach, {}))
        return;
    emit_perk_event(scene, context.rules, Perk::DodgeScoop, player.index, player.position, events);
    launch_pile(scene, context, player, events);
}

void parry(Scene& scene, const Rules& rules, const Player& player, Events& events) {
    // The arc is narrow so that it must be aimed. A full circle would win a night shift by itself.
    constexpr float kArcDegrees = 80.0f;

    const Tuning& tuning = rules.tuning;
    const std::int32_t percent = perk_amount(scene, rules, Perk::Parry);
    if (percent == 0 || player.swing_ticks * 2 < tuning.shovel.swing_ticks) return;
    const float min_alignment = unit_vector(kArcDegrees / 2).x;
    for (Projectile& shot : scene.projectiles) {
        if (shot.owner || shot.velocity == Vec2{}) continue;
        if (!within(shot.position, player.position, tuning.shovel.reach)) continue;
        if (dot(normalized(shot.position - player.position), player.aim) < min_alignment) continue;

        shot.owner = player.index;
        shot.shooter.reset();
        shot.velocity = player.aim * tuning.volley.speed;
        shot.origin = shot.aimed_at = shot.position;
        shot.damage = scale_count(shot.damage, static_cast<float>(percent) / 100.0f);
        shot.age_ticks = 1;  // restart its lifetime; at 0 a homing shot would choose a target
        events.emplace_back(ProjectileBounced{shot.kind, shot.position});
        emit_perk_event(scene, rules, Perk::Parry, player.index, shot.position, events);
        queue_trigger(scene, {Trigger::Parry, player.index, shot.position, player.aim});
    }
}

void pay_ransom(Scene& scene, const Rules& rules, Player& player, Events& events) {
    constexpr std::int32_t kGraceFactor = 3;
    const std::int32_t price = perk_amount(scene, rules, Perk::Ransom);
    if (price == 0 || scene.ransom_paid || gold_to_spend(scene, player) < price) return;
    scene.ransom_paid = true;
    spend_gold(scene, player, price);
    scene.gold_spent += price;
    player.hp = std::min(rules.modes.coop.revive_hp, player.max_hp);
    player.grace_ticks *= kGraceFactor;
    player.grace_damage = 0;
    emit_perk_event(scene, rules, Perk::Ransom, player.index, player.position, events);
    queue_trigger(scene, {Trigger::Ransom, player.index, player.position, player.aim});
    events.emplace_back(PlayerRevived{player.index, player.position});
}

}  // namespace gg
