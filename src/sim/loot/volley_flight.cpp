#include "sim/loot/volley_flight.hpp"

#include "sim/combat/bounty.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/loot/ball.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/pile.hpp"
#include "sim/relics/perks.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

const Volley& volley_of(const Loot& loot, const Rules& rules) {
    return rules.items[loot.stack.item].volley;
}

std::int32_t flight_ticks(const Loot& loot, const Rules& rules) {
    const std::int32_t ticks = volley_of(loot, rules).ticks.value_or(rules.tuning.volley.ticks);
    if (loot.trip.range_factor == 1.0f) return ticks;
    return std::max(1, scale_count(ticks, loot.trip.range_factor));
}

float flight_speed(const Loot& loot, const Rules& rules) {
    return volley_of(loot, rules).speed.value_or(rules.tuning.volley.speed);
}

std::span<const Serial> targets_hit_by(const Loot& loot) {
    return {loot.trip.struck.data(), static_cast<std::size_t>(loot.trip.hits)};
}

bool stops_ball(const Target& target, const Rules& rules) {
    Enemy* const* const enemy = std::get_if<Enemy*>(&target);
    return enemy && !flinches(rules.enemies[(*enemy)->kind]);
}

void hit_with_loot(Scene& scene, const Rules& rules, Loot& loot, const Target& target,
                   Vec2 direction, float damage_factor, Events& events) {
    const Volley& volley = volley_of(loot, rules);
    const bool is_launched = loot.motion == LootMotion::Launched;
    const std::int32_t ball = loot.trip.ball_pieces;
    if (ball > 0 && stops_ball(target, rules))
        damage_factor *= rules.tuning.tools.ball_burst_factor;
    const Damage hit{.cause = Cause::Loot,
                     .by = loot.trip.player,
                     .damage = scale_count(volley_damage(rules, loot.stack.item),
                                           damage_factor * loot.trip.damage_factor *
                                               piece_damage_factor(scene, rules, loot)),
                     .direction = direction,
                     .knock = ball > 0 ? rules.tuning.tools.ball_knock
                                       : volley.knock.value_or(rules.tuning.volley.knock),
                     .banked = loot.trip.banked,
                     .dragged = !is_launched,
                     .item = loot.stack.item,
                     .ignores_guard = is_launched && volley.ignores_guard,
                     .effect = is_launched ? volley.effect : StatusEffect{},
                     .gold = std::max(gold_for_kill(scene, loot, rules), ball),
                     .reeled_in = is_reeled_in(loot, rules),
                     .pieces = std::max(1, ball)};
    if (apply_damage(scene, rules, target, hit, events) == DamageResult::Killed) {
        emit_piece_kill_events(scene, rules, loot, events);
        raise_worth(scene, loot, *std::get<Enemy*>(target), rules, events);
    }
    if (!is_launched) return;
    emit_projectiles(scene, rules, loot, EmitMoment::Hit);
    if (rules.items[loot.stack.item].good)
        events.emplace_back(GoodStruck{loot.trip.player, loot.stack.item, loot.position});
}

// Loot that flies over walls ends its flight at the thrower's feet, where it is in reach.
void return_to_thrower(Scene& scene, Loot& loot, const Rules& rules) {
    const Player& thrower = scene.players[loot.trip.player];
    if (is_reeled_in(loot, rules)) queue_catch(scene, thrower, loot);
    loot.position = thrower.position;
    loot.velocity = {};
    end_volley_flight(scene, loot, rules);
    loot.landed = true;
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

// Loot keeps its full speed when it bounces off a wall, which makes bank shots worthwhile.
physics::MoveResult plan_move(const LevelContext& context, const Loot& loot) {
    return context.terrain.walls.move(loot.position, loot.velocity,
                                      context.rules.tuning.flight.radius, 1.0f);
}

void count_as_bank(Scene& scene, Loot& loot, Events& events) {
    loot.trip.banked = true;
    loot.trip.origin = loot.position;
    events.emplace_back(LootBanked{loot.stack.item, loot.position});
    queue_loot_trigger(scene, loot, Trigger::Bank);
    queue_loot_trigger(scene, loot, Trigger::Bounce);
}

// Only the first bank restores any range, so every flight ends. More than half would strand the
// loot beyond the lodestone's reach.
void bank_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
               Events& events) {
    if (perks.aims_banks &&
        steer_to_enemy(scene, context, loot, context.rules.tuning.volley.home_reach, 180.0f) &&
        !loot.trip.banked)
        loot.trip.ticks = std::min(loot.trip.ticks, flight_ticks(loot, context.rules) / 2 + 1);
    count_as_bank(scene, loot, events);
}

void apply_move(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
                const physics::MoveResult& moved, Events& events) {
    loot.position = moved.position;
    loot.velocity = moved.velocity;
    if (moved.hit_wall) bank_loot(scene, context, perks, loot, events);
}

bool caroms_off(const std::optional<SweepHit>& contact, const VolleyPerks& perks) {
    Enemy* const* const enemy = contact ? std::get_if<Enemy*>(&contact->target) : nullptr;
    return perks.caroms && enemy && (*enemy)->hp == 0;
}

// A ball cannot turn back in part, so it always does if any share would.
bool rebounds(const Loot& loot, const VolleyPerks& perks) {
    if (perks.rebound_share <= 0.0f || loot.trip.banked) return false;
    return loot.trip.ball_pieces > 0 || even_fraction(loot, kGoldenStride) < perks.rebound_share;
}

void rebound(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
             Events& events) {
    loot.velocity = -loot.velocity;
    loot.trip.ticks = 1;
    if (loot.trip.ball_pieces > 0) {
        loot.trip.hits = 0;
        loot.trip.damage_factor *= std::min(perks.rebound_share, 1.0f);
    }
    bank_loot(scene, context, perks, loot, events);
}

std::int32_t max_hits_of(const Scene& scene, const Rules& rules, const Loot& loot) {
    const std::int32_t own_hits =
        flight_style(loot, rules) == VolleyStyle::Plain ? 1 : volley_of(loot, rules).hits;
    return std::min(own_hits + perk_amount(scene, rules, Perk::Pierce, loot.stack.item),
                    kMaxVolleyHits);
}

// Moves loot of the plain, ricochet, pierce and home styles.
void fly_forward(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
                 Events& events) {
    const VolleyTuning& tuning = context.rules.tuning.volley;
    const VolleyStyle style = flight_style(loot, context.rules);

    // A ricochet keeps seeking, because the coin ahead of it often kills its target.
    const bool homes = style == VolleyStyle::Home || perks.homes;
    if (homes || (style == VolleyStyle::Ricochet && loot.trip.hits > 0)) {
        steer_to_enemy(scene, context, loot, homes ? tuning.home_reach : tuning.seek_reach,
                       tuning.turn_degrees);
    }

    const physics::MoveResult moved = plan_move(context, loot);
    const std::optional<SweepHit> contact =
        hit_along_path(scene, context, loot, moved.position, 1.0f, events);
    const bool caroms = caroms_off(contact, perks) && loot.trip.hits < kMaxVolleyHits;
    if (contact && !caroms && loot.trip.hits >= max_hits_of(scene, context.rules, loot)) {
        // The loot bounces back off its last target, so that it lands short of the crowd.
        loot.velocity = -loot.velocity;
        end_volley_flight(scene, loot, context.rules);
        return;
    }
    apply_move(scene, context, perks, loot, moved, events);
    if (caroms || (contact && style == VolleyStyle::Ricochet)) ricochet(scene, context, loot);
    if (caroms) bank_loot(scene, context, perks, loot, events);
}

// A ball bowls through whatever can be knocked back, and bursts on anything else.
void fly_ball(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
              Events& events) {
    const Rules& rules = context.rules;
    if (perks.homes) {
        steer_to_enemy(scene, context, loot, rules.tuning.volley.home_reach,
                       rules.tuning.volley.turn_degrees);
    }
    const physics::MoveResult moved = plan_move(context, loot);
    while (const std::optional<SweepHit> contact =
               hit_along_path(scene, context, loot, moved.position, 1.0f, events)) {
        loot.trip.damage_factor *= rules.tuning.tools.ball_kept;
        if (caroms_off(contact, perks) && !loot.trip.banked) count_as_bank(scene, loot, events);
        if (loot.trip.hits == kMaxVolleyHits || stops_ball(contact->target, rules)) {
            end_volley_flight(scene, loot, rules);
            return;
        }
    }
    apply_move(scene, context, perks, loot, moved, events);
    if (moved.hit_wall) loot.trip.hits = 0;
}

void fly_over_walls(Scene& scene, const LevelContext& context, Loot& loot, Vec2 to,
                    Events& events) {
    loot.trip.origin = loot.position;
    loot.velocity = to - loot.position;
    hit_along_path(scene, context, loot, to, 1.0f, events);
    loot.position = to;
}

void fly_boomerang(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
                   Events& events) {
    const std::int32_t turn_at = flight_ticks(loot, context.rules);
    if (loot.trip.ticks <= turn_at) {
        if (perks.homes && loot.trip.style) {
            const VolleyTuning& tuning = context.rules.tuning.volley;
            steer_to_enemy(scene, context, loot, tuning.home_reach, tuning.turn_degrees);
        }
        const physics::MoveResult moved = plan_move(context, loot);
        const std::optional<SweepHit> contact =
            hit_along_path(scene, context, loot, moved.position, 1.0f, events);
        apply_move(scene, context, perks, loot, moved, events);
        if (caroms_off(contact, perks)) count_as_bank(scene, loot, events);
        if (loot.trip.ticks != turn_at) return;
        loot.trip.hits = 0;
        if (rebounds(loot, perks)) count_as_bank(scene, loot, events);
        return;
    }
    // It speeds up on the way back, so that no thrower can outrun it.
    constexpr float kReturnGain = 0.1f;
    const float speed = flight_speed(loot, context.rules) +
                        kReturnGain * static_cast<float>(loot.trip.ticks - turn_at);
    const Vec2 to_thrower = scene.players[loot.trip.player].position - loot.position;
    if (within(to_thrower, {}, speed)) {
        return_to_thrower(scene, loot, context.rules);
    } else {
        fly_over_walls(scene, context, loot, loot.position + clamp_length(to_thrower, speed),
                       events);
        if (is_reeled_in(loot, context.rules)) queue_loot_trigger(scene, loot, Trigger::Recall);
    }
}

void fly_orbit(Scene& scene, const LevelContext& context, Loot& loot, Events& events) {
    const VolleyTuning& tuning = context.rules.tuning.volley;
    if (loot.trip.ticks > flight_ticks(loot, context.rules)) {
        return_to_thrower(scene, loot, context.rules);
        return;
    }
    if (loot.trip.ticks % tuning.repeat_ticks == 0) loot.trip.hits = 0;
    const Player& thrower = scene.players[loot.trip.player];
    const Vec2 outward = normalized(loot.position - thrower.position, thrower.aim);
    const Vec2 ahead =
        outward * tuning.orbit_radius + perpendicular(outward) * flight_speed(loot, context.rules);
    fly_over_walls(scene, context, loot, thrower.position + normalized(ahead) * tuning.orbit_radius,
                   events);
}

void fly_latching(Scene& scene, const LevelContext& context, const VolleyPerks& perks, Loot& loot,
                  Events& events) {
    const Rules& rules = context.rules;
    const float speed = flight_speed(loot, rules);
    const Enemy* const nearest =
        nearest_enemy_in_sight(scene, context, loot.position, rules.tuning.volley.home_reach, {});
    if (!nearest) {
        loot.velocity = reduce_length(loot.velocity, speed / kTicksPerSecond);
        apply_move(scene, context, perks, loot, plan_move(context, loot), events);
        return;
    }
    const Vec2 to_enemy = nearest->position - loot.position;
    const bool is_latched = within(to_enemy, {}, speed);
    loot.velocity = clamp_length(to_enemy, speed);
    loot.position = plan_move(context, loot).position;
    if (!is_latched) {
        loot.trip.hits = 0;
    } else if (loot.trip.hits == 0 || loot.trip.ticks % rules.tuning.volley.repeat_ticks == 0) {
        loot.trip.hits = 1;
        hit_with_loot(scene, rules, loot, scene.enemies.find(scene.enemies.handle_of(*nearest)), {},
                      1.0f, events);
    }
}

}  // namespace

std::int32_t volley_damage(const Rules& rules, ItemId item) {
    return rules.items[item].volley.damage.value_or(rules.tuning.volley.damage);
}

bool is_reeled_in(const Loot& loot, const Rules& rules) {
    return loot.motion == LootMotion::Recalled ||
           (loot.motion == LootMotion::Launched && loot.trip.style == VolleyStyle::Boomerang &&
            loot.trip.ticks > flight_ticks(loot, rules));
}

// A ball counts as its pieces. They are reported in a fan of groups, so that what they set off
// spreads out.
void queue_loot_trigger(Scene& scene, const Loot& loot, Trigger trigger) {
    constexpr std::int32_t kMaxGroups = 6;
    constexpr float kFanDegrees = 54.0f;
    if (scene.relics.empty()) return;
    const std::int32_t pieces = std::max(1, loot.trip.ball_pieces);
    const std::int32_t groups = std::min(pieces, kMaxGroups);
    for (std::int32_t group = 0; group < groups; ++group) {
        queue_trigger(scene, {.trigger = trigger,
                              .player = loot.trip.player,
                              .position = loot.position,
                              .direction = groups == 1 ? loot.velocity
                                                       : fan_direction(loot.velocity, kFanDegrees,
                                                                       group, groups),
                              .by_loot = true,
                              .times = (pieces + group) / groups,
                              .item = loot.stack.item,
                              .banked = loot.trip.banked,
                              .dragged = trigger == Trigger::Recall});
    }
}

void queue_catch(Scene& scene, const Player& player, const Loot& loot) {
    queue_trigger(scene, {.trigger = Trigger::Catch,
                          .player = player.index,
                          .position = player.position,
                          .direction = player.aim,
                          .by_loot = true,
                          .item = loot.stack.item,
                          .dragged = true});
}

void end_volley_flight(Scene& scene, Loot& loot, const Rules& rules) {
    queue_loot_trigger(scene, loot, Trigger::Bounce);
    emit_projectiles(scene, rules, loot, EmitMoment::End);
    loot.motion = LootMotion::Loose;
    loot.velocity = clamp_length(loot.velocity, rules.tuning.volley.hop_speed);
    loot.vz = rules.tuning.volley.hop_rise;
    loot.trip = {};
}

VolleyPerks volley_perks(const Scene& scene, const Rules& rules) {
    return {.homes = perk_amount(scene, rules, Perk::Homing) > 0,
            .aims_banks = perk_amount(scene, rules, Perk::BankAim) > 0,
            .caroms = perk_amount(scene, rules, Perk::Carom) > 0,
            .rebound_share = static_cast<float>(perk_amount(scene, rules, Perk::Rebound)) / 100.0f};
}

void update_launched_loot(Scene& scene, const LevelContext& context, const VolleyPerks& perks,
                          Loot& loot, Events& events) {
    const Rules& rules = context.rules;
    if (loot.trip.leader != 0) return;
    const VolleyStyle style = flight_style(loot, rules);
    ++loot.trip.ticks;
    emit_projectiles(scene, rules, loot, EmitMoment::Flight);
    if (style == VolleyStyle::Boomerang) {
        fly_boomerang(scene, context, perks, loot, events);
    } else if (style == VolleyStyle::Orbit) {
        fly_orbit(scene, context, loot, events);
    } else if (loot.trip.ticks > flight_ticks(loot, rules)) {
        if (style != VolleyStyle::Latch && rebounds(loot, perks)) {
            rebound(scene, context, perks, loot, events);
        } else {
            end_volley_flight(scene, loot, rules);
        }
    } else if (loot.trip.ball_pieces > 0) {
        fly_ball(scene, context, perks, loot, events);
    } else if (style == VolleyStyle::Latch) {
        fly_latching(scene, context, perks, loot, events);
    } else {
        fly_forward(scene, context, perks, loot, events);
    }
}

std::optional<SweepHit> hit_along_path(Scene& scene, const LevelContext& context, Loot& loot,
                                       Vec2 to, float damage_factor, Events& events) {
    const Rules& rules = context.rules;
    if (loot.trip.hits == kMaxVolleyHits) return std::nullopt;

    const ShotSweep sweep{
        .path = {loot.position, to},
        .radius = loot.trip.ball_pieces > 0
                      ? ball_radius(loot.trip.ball_pieces, rules.tuning)
                      : volley_of(loot, rules).radius.value_or(rules.tuning.volley.radius),
        .origin = loot.trip.origin,
        .aimed_at = to,
        .by = loot.trip.player,
        .ignored = targets_hit_by(loot)};
    const std::optional<SweepHit> contact = find_first_hit(scene, context, sweep);
    if (!contact) return std::nullopt;

    loot.trip.struck[loot.trip.hits++] = serial_of(contact->target);
    hit_with_loot(scene, rules, loot, contact->target, normalized(to - loot.position),
                  damage_factor, events);
    return contact;
}

void emit_projectiles(Scene& scene, const Rules& rules, const Loot& loot, EmitMoment moment,
                      std::int32_t pile_pieces) {
    for (const Emitter& emitter : volley_of(loot, rules).emitters) {
        if (emitter.moment != moment || loot.trip.ticks % emitter.every_ticks != 0) continue;
        if (scene.projectiles.size() >= kMaxShotsForRelics) return;
        const std::int32_t amount = std::min(
            emitter.amount + scale_count(pile_pieces, emitter.pile_share), kMaxEmittedAtOnce);
        const Vec2 middle = rotated(normalized(loot.velocity, scene.players[loot.trip.player].aim),
                                    emitter.turn_degrees);
        for (std::int32_t shot = 0; shot < amount; ++shot) {
            const Vec2 direction = fan_direction(middle, emitter.spread_degrees, shot, amount);
            spawn_projectile(scene, rules,
                             {emitter.projectile, loot.trip.player, loot.position, direction,
                              loot.position + direction * rules.tuning.interaction.reach});
        }
    }
}

}  // namespace gg
