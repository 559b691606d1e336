#include "sim/loot/volley.hpp"

#include "sim/combat/damage.hpp"
#include "sim/loot/flight.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

bool in_pile_of(const Loot& loot, PlayerIndex player) {
    return loot.motion == LootMotion::Gathered && loot.trip.player == player;
}

// Returns the position of stack `index` out of `count`. The stacks form a sunflower spiral, which
// packs evenly.
Vec2 position_in_pile(const LevelContext& context, const Player& player, std::int32_t index,
                      std::int32_t count) {
    constexpr std::int32_t kFullPile = 12;  // fewer stacks than this make a smaller pile
    const Tuning& tuning = context.rules.tuning;

    const float fraction =
        static_cast<float>(index) / static_cast<float>(std::max(count, kFullPile));
    const Vec2 offset = unit_vector(kGoldenAngle * static_cast<float>(index)) *
                        (tuning.shovel.pile_radius * std::sqrt(fraction));
    return context.terrain.walls.slide(
        player.position, player.aim * tuning.shovel.pile_distance + offset, tuning.flight.radius);
}

std::span<const Serial> targets_hit_by(const Loot& loot) {
    return {loot.trip.struck.data(), static_cast<std::size_t>(loot.trip.hits)};
}

void raise_worth(Loot& loot, const Rules& rules, Events& events) {
    const VolleyTuning& volley = rules.tuning.volley;
    std::int32_t& worth = loot.stack.data.worth;
    if (!rules.items[loot.stack.item].treasure || worth >= volley.max_worth) return;

    const std::int32_t gain = volley.kill_gain * (loot.trip.banked ? volley.bank_factor : 1);
    worth = std::min(worth + gain, volley.max_worth);
    events.emplace_back(
        WorthRaised{loot.trip.player, loot.stack.item, worth, loot.trip.banked, loot.position});
}

void queue_loot_trigger(Scene& scene, const Loot& loot, Trigger trigger) {
    queue_trigger(scene, {trigger, loot.trip.player, loot.position, loot.velocity, true});
}

void end_volley_flight(Scene& scene, Loot& loot, const Tuning& tuning) {
    queue_loot_trigger(scene, loot, Trigger::Bounce);
    loot.motion = LootMotion::Loose;
    loot.velocity = clamp_length(loot.velocity, tuning.volley.hop_speed);
    loot.vz = tuning.volley.hop_rise;
    loot.trip = {};
}

// Turns the loot toward the nearest enemy that it has not hit. Returns false if there is none.
bool steer_to_enemy(const Scene& scene, const LevelContext& context, Loot& loot, float reach,
                    float max_degrees) {
    const Enemy* const next =
        nearest_enemy_in_sight(scene, context, loot.position, reach, targets_hit_by(loot));
    if (!next) return false;
    loot.velocity = rotate_toward(loot.velocity, next->position - loot.position, max_degrees);
    loot.trip.origin = loot.position;
    return true;
}

void ricochet(Scene& scene, const LevelContext& context, Loot& loot) {
    const VolleyTuning& tuning = context.rules.tuning.volley;
    if (steer_to_enemy(scene, context, loot, tuning.seek_reach, 180.0f)) return;
    loot.velocity = rotated(
        loot.velocity, roll_between(scene.random, -tuning.scatter_degrees, tuning.scatter_degrees));
    loot.trip.origin = loot.position;
}

// Returns the item's volley settings, modified by the pierce perk.
Volley volley_with_perks(const Loot& loot, const Rules& rules, std::int32_t extra_hits) {
    Volley volley = rules.items[loot.stack.item].volley;
    if (extra_hits > 0 && volley.style == VolleyStyle::Plain)
        volley = {VolleyStyle::Pierce, volley.damage};
    volley.hits = std::min(volley.hits + extra_hits, kMaxVolleyHits);
    return volley;
}

void update_launched_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks,
                          Loot& loot, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const Volley volley = volley_with_perks(loot, context.rules, perks.extra_hits);
    if (loot.trip.ticks++ >= tuning.volley.ticks) {
        end_volley_flight(scene, loot, tuning);
        return;
    }

    // A ricochet keeps seeking, because the coin ahead of it often kills its target.
    const bool homes = volley.style == VolleyStyle::Home || perks.homes;
    if (homes || (volley.style == VolleyStyle::Ricochet && loot.trip.hits > 0)) {
        steer_to_enemy(scene, context, loot,
                       homes ? tuning.volley.home_reach : tuning.volley.seek_reach,
                       tuning.volley.turn_degrees);
    }

    // Loot keeps its full speed when it bounces off a wall, which makes bank shots worthwhile.
    const physics::Walls& walls = context.terrain.walls;
    const physics::MoveResult moved =
        walls.move(loot.position, loot.velocity, tuning.flight.radius, 1.0f);

    const std::optional<SweepHit> contact =
        hit_along_path(scene, context, loot, moved.position, 1.0f, events);
    if (contact && (volley.style == VolleyStyle::Plain || loot.trip.hits >= volley.hits)) {
        // The loot bounces back off its last target, so that it lands short of the crowd.
        loot.velocity = -loot.velocity;
        end_volley_flight(scene, loot, tuning);
        return;
    }

    loot.position = moved.position;
    loot.velocity = moved.velocity;
    if (moved.hit_wall) {
        loot.trip.banked = true;
        loot.trip.origin = loot.position;
        events.emplace_back(LootBanked{loot.stack.item, loot.position});
        queue_loot_trigger(scene, loot, Trigger::Bank);
        queue_loot_trigger(scene, loot, Trigger::Bounce);
    }
    if (contact && volley.style == VolleyStyle::Ricochet) ricochet(scene, context, loot);
}

}  // namespace

std::int32_t volley_damage(const Rules& rules, ItemId item) {
    return rules.items[item].volley.damage.value_or(rules.tuning.volley.damage);
}

std::int32_t pile_size(const Scene& scene, PlayerIndex player) {
    std::int32_t count = 0;
    for_each_awake_loot(scene,
                        [&](const Loot& loot) { count += in_pile_of(loot, player) ? 1 : 0; });
    return count;
}

float gather_reach(const Scene& scene, const Rules& rules) {
    return rules.tuning.shovel.gather_reach * perk_factor(scene, rules, Perk::GatherReach);
}

void scoop_loot(Scene& scene, const LevelContext& context, const Player& player) {
    const float reach = gather_reach(scene, context.rules);
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (can_grab_loot(loot) && within(loot.position, player.position, reach) &&
            context.terrain.walls.is_line_clear(player.position, loot.position)) {
            grab_loot(loot, LootMotion::Gathered, player.index);
        }
    });
}

void update_piles(Scene& scene, const LevelContext& context) {
    const ShovelTuning& shovel = context.rules.tuning.shovel;
    for (const Player& player : scene.players) {
        if (!player.has_pile()) continue;
        const std::int32_t count = pile_size(scene, player.index);
        std::int32_t index = 0;
        for_each_awake_loot(scene, [&](Loot& loot) {
            if (!in_pile_of(loot, player.index)) return;
            const Vec2 destination = position_in_pile(context, player, index++, count);
            loot.position += clamp_length(destination - loot.position, shovel.gather_speed);
            loot.z += std::clamp(shovel.pile_height - loot.z, -shovel.gather_speed, 1.0f);
        });
    }
}

void launch_loot(Loot& loot, const Tuning& tuning, PlayerIndex player, Vec2 direction) {
    grab_loot(loot, LootMotion::Launched, player);
    loot.velocity = direction * tuning.volley.speed;
    loot.z = tuning.fighting.shot_height;
    loot.landed = false;
}

void launch_pile(Scene& scene, const LevelContext& context, const Player& player) {
    const Tuning& tuning = context.rules.tuning;
    const std::int32_t count = pile_size(scene, player.index);
    std::int32_t index = 0;
    for_each_awake_loot(scene, [&](Loot& loot) {
        if (!in_pile_of(loot, player.index)) return;
        loot.position = position_in_pile(context, player, index, count);
        launch_loot(loot, tuning, player.index,
                    fan_direction(player.aim, tuning.volley.fan_degrees, index++, count));
        loot.trip.origin = player.position;
    });
}

VolleyPerks volley_perks(const Scene& scene, const Rules& rules) {
    return {perk_amount(scene, rules, Perk::Pierce), perk_amount(scene, rules, Perk::Homing) > 0};
}

void update_shovel_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks,
                        Loot& loot, Events& events) {
    if (loot.motion == LootMotion::Launched)
        update_launched_loot(scene, context, perks, loot, events);
    if (loot.motion == LootMotion::Gathered && !scene.players[loot.trip.player].has_pile())
        release_loot(loot, scene, context);
}

std::optional<SweepHit> hit_along_path(Scene& scene, const LevelContext& context, Loot& loot,
                                       Vec2 to, float damage_factor, Events& events) {
    const Rules& rules = context.rules;
    if (loot.trip.hits == kMaxVolleyHits) return std::nullopt;

    const ShotSweep sweep{.path = {loot.position, to},
                          .radius = rules.tuning.volley.radius,
                          .origin = loot.trip.origin,
                          .aimed_at = to,
                          .by = loot.trip.player,
                          .ignored = targets_hit_by(loot)};
    const std::optional<SweepHit> contact = find_first_hit(scene, context, sweep);
    if (!contact) return std::nullopt;

    const Damage hit{.cause = Cause::Loot,
                     .by = loot.trip.player,
                     .damage = scale_count(volley_damage(rules, loot.stack.item), damage_factor),
                     .direction = normalized(to - loot.position),
                     .knock = rules.tuning.volley.knock,
                     .banked = loot.trip.banked,
                     .dragged = loot.motion != LootMotion::Launched,
                     .item = loot.stack.item};
    loot.trip.struck[loot.trip.hits++] = serial_of(contact->target);
    if (apply_damage(scene, rules, contact->target, hit, events) == DamageResult::Killed)
        raise_worth(loot, rules, events);
    return contact;
}

}  // namespace gg
