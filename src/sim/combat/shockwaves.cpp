#include "sim/combat/shockwaves.hpp"

#include "sim/combat/damage.hpp"

namespace gg {
namespace {

// The part of the ground that a shockwave hits in one tick.
struct ShockwaveFront {
    Vec2 origin;
    Vec2 direction;
    float inner_radius;
    float outer_radius;
    float min_alignment;

    bool covers(Vec2 point) const {
        const float span = distance(point, origin);
        return span >= inner_radius && span <= outer_radius &&
               dot(normalized(point - origin, direction), direction) >= min_alignment;
    }
};

ShockwaveFront front_of(const Shockwave& shockwave, const Tuning& tuning) {
    // The front is several steps deep, so that nothing can run through it between two ticks.
    constexpr float kDepthInSteps = 3.0f;
    const float arc_degrees = arc_degrees_of(shockwave, tuning);
    return {shockwave.origin, shockwave.direction,
            shockwave.radius - tuning_of(shockwave, tuning).speed * kDepthInSteps, shockwave.radius,
            arc_degrees < 360.0f ? unit_vector(arc_degrees / 2).x : -2.0f};
}

void hit_with_front(Scene& scene, const LevelContext& context, const Shockwave& shockwave,
                    const ShockwaveFront& front, Events& events) {
    const float knock = tuning_of(shockwave, context.rules.tuning).knock;
    const std::int32_t mask = 1 << shockwave.bit;
    const auto hit = [&](const Target& target) {
        const Vec2 feet = contact_point(target, shockwave.origin);
        Enemy* const* const enemy = std::get_if<Enemy*>(&target);
        if (enemy && ((*enemy)->shockwave_hits & mask) != 0) return;
        if (!front.covers(feet) || !is_exposed(target, shockwave.origin, context)) return;
        if (enemy) (*enemy)->shockwave_hits |= mask;
        apply_damage(scene, context.rules, target,
                     {.cause = Cause::Loot,
                      .by = shockwave.player,
                      .damage = shockwave.damage,
                      .direction = normalized(feet - shockwave.origin, shockwave.direction),
                      .knock = knock,
                      .gold = shockwave.gold},
                     events);
    };
    for_each_target_except_barrels(scene, context, shockwave.player,
                                   box_around(shockwave.origin, shockwave.radius), hit);
}

void clear_shots(Scene& scene, const Shockwave& shockwave, const ShockwaveFront& front,
                 Events& events) {
    for (Projectile& shot : scene.projectiles) {
        if (!is_hostile_shot(scene, shot, shockwave.player) || !front.covers(shot.position))
            continue;
        events.emplace_back(ProjectileBroke{shot.kind, false, shot.position});
        scene.projectiles.release(shot);
    }
}

}  // namespace

void spawn_shockwaves(Scene& scene, const Tuning& tuning, const Player& player,
                      float damage_factor) {
    const Pile& pile = player.pile;
    for (const VolleyTier tier : {VolleyTier::Shock, VolleyTier::Wave}) {
        if (tier_of(pile.pieces, tuning) < tier) return;
        const std::int32_t bit =
            scene.shockwaves.empty() ? 0 : (scene.shockwaves.back().bit + 1) % kShockwaveBits;
        for (Enemy& enemy : scene.enemies) enemy.shockwave_hits &= ~(1 << bit);
        Shockwave shockwave{bit, tier, player.index, player.position, player.aim};
        shockwave.damage =
            scale_count(pile.pieces, tuning_of(shockwave, tuning).damage_per_piece *
                                         player.character.tool.shockwaves * damage_factor);
        shockwave.gold = (pile.gold + pile.pieces - 1) / pile.pieces;
        if (tier == VolleyTier::Wave) shockwave.arc_factor = player.character.tool.wave_arc;
        scene.shockwaves.push_back(shockwave);
    }
}

void update_shockwaves(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    std::erase_if(scene.shockwaves, [&](const Shockwave& shockwave) {
        return shockwave.radius >= tuning_of(shockwave, tuning).reach;
    });
    for (Shockwave& shockwave : scene.shockwaves) {
        const ShockwaveTuning& shape = tuning_of(shockwave, tuning);
        shockwave.radius = std::min(shockwave.radius + shape.speed, shape.reach);
        const ShockwaveFront front = front_of(shockwave, tuning);
        hit_with_front(scene, context, shockwave, front, events);
        clear_shots(scene, shockwave, front, events);
    }
}

}  // namespace gg
