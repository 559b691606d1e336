#include "bot/threats.hpp"

#include "bot/routes.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/hazards.hpp"

namespace gg::bot {
namespace {

// Returns true if the bot fails to notice a threat. The roll is seeded from the attack, so the
// result is stable without being stored.
bool overlooks(const Perception& perception, Serial source, std::int64_t start_tick) {
    Random rng{perception.game.seed + static_cast<std::uint64_t>(source)};
    rng.state = roll_bits(rng) + static_cast<std::uint64_t>(start_tick + perception.me.index);
    return roll_chance(rng, perception.skill.overlook_chance);
}

void add_attack(std::vector<Threat>& attacks, const Perception& perception, const Enemy& enemy) {
    const bool warns = enemy.state == EnemyState::Warning;
    if (!warns && enemy.state != EnemyState::Attacking) return;
    const Attack& attack = attack_of(enemy, perception.rules.enemies[enemy.kind]);
    const std::int64_t shown_for =
        std::int64_t{enemy.state_ticks} + (warns ? 0 : attack.warn_ticks);
    if (shown_for < perception.skill.reaction_ticks ||
        overlooks(perception, enemy.id, perception.scene.tick - shown_for))
        return;

    const auto begins = static_cast<float>(attack.warn_ticks - shown_for);
    const float ends = std::min(begins + static_cast<float>(attack.ticks), kHorizonTicks);
    const AttackForecast forecast{enemy, attack, perception.rules, warns, begins, ends};
    for (const auto& behaviour : attack.behaviours) behaviour->add_threats(forecast, attacks);
}

void add_reflection(std::vector<Threat>& attacks, const Perception& perception,
                    const Enemy& enemy) {
    const std::optional<Reflection>& reflection = perception.rules.enemies[enemy.kind].reflection;
    if (!reflection || enemy.blocked_hits == 0) return;
    const std::int32_t shown_for = reflection->warn_ticks - enemy.reflect_ticks;
    const auto begins = static_cast<float>(enemy.reflect_ticks);
    if (shown_for < perception.skill.reaction_ticks || begins >= kHorizonTicks ||
        overlooks(perception, enemy.id, perception.scene.tick - shown_for))
        return;
    const ProjectileKind& shot = perception.rules.projectiles[reflection->projectile];
    attacks.push_back({enemy.position, enemy.reflect_direction * shot.speed,
                       2 * kBodyReach + shot.radius, begins});
}

Vec2 resting_place(const Projectile& shot, const ProjectileKind& kind) {
    if (!kind.lob || kind.lob->friction <= 0.0f) return shot.position;
    return shot.position + shot.velocity * (length(shot.velocity) / (2 * kind.lob->friction));
}

void add_shot(std::vector<Threat>& attacks, const Perception& perception, const Projectile& shot) {
    constexpr float kShardRadius = 36.0f;
    const ProjectileKind& kind = perception.rules.projectiles[shot.kind];
    const bool is_own = shot.owner == perception.me.index;
    const bool is_hostile = !shot.owner || (perception.scene.modifiers.pvp && !is_own);
    const bool burns_all = kind.burst && kind.burst->style == BurstStyle::Fire;
    if (!(is_hostile || burns_all) || !perception.is_on_screen(shot.position)) return;
    if (!is_own &&
        (shot.age_ticks < perception.skill.reaction_ticks || overlooks(perception, shot.id, 0)))
        return;

    const float remaining_ticks =
        static_cast<float>(kind.life_ticks) - static_cast<float>(shot.age_ticks);
    if (kind.trap) {
        attacks.push_back({.position = resting_place(shot, kind), .radius = 2 * kind.trap->reach});
    } else if (kind.burst) {
        attacks.push_back(
            blast_threat(resting_place(shot, kind), kind.burst->radius, remaining_ticks));
    } else if (kind.shards) {
        attacks.push_back(blast_threat(shot.position, kShardRadius, remaining_ticks));
    } else if (shot.damage > 0) {
        attacks.push_back({shot.position, shot.velocity, kBodyReach + kind.radius, 0.0f,
                           std::min(remaining_ticks, kHorizonTicks)});
    }
}

// Returns the one disc of a lane that is nearest to `point`.
Threat nearest_disc(Threat threat, Vec2 point) {
    if (threat.extent != Vec2{})
        threat.position = closest_point({threat.position, threat.position + threat.extent}, point);
    return threat;
}

// Keeps only the threats that pass closest, up to the number that the bot can track.
void limit_to_attention(std::vector<Threat>& attacks, const Perception& perception) {
    const Vec2 here = perception.me.position;
    const auto gap = [here](const Threat& whole) {
        const Threat threat = nearest_disc(whole, here);
        const Vec2 end = threat.position + threat.velocity * (threat.to - threat.from);
        return distance(closest_point({threat.position, end}, here), here) - threat.radius;
    };
    const float range = perception.tuning.player.run_speed * kHorizonTicks;
    std::erase_if(attacks, [&](const Threat& threat) { return gap(threat) > range; });
    if (attacks.size() <= perception.skill.max_tracked_attacks) return;
    // This is a stable partial sort. The standard library's stable sort allocates.
    const auto is_closer = [&](const Threat& a, const Threat& b) { return gap(a) < gap(b); };
    const auto kept_end =
        attacks.begin() + static_cast<std::ptrdiff_t>(perception.skill.max_tracked_attacks);
    for (auto next = attacks.begin(); next != kept_end; ++next) {
        const auto closest = std::min_element(next, attacks.end(), is_closer);
        std::rotate(next, closest, closest + 1);
    }
    attacks.resize(perception.skill.max_tracked_attacks);
}

void add_fires(std::vector<Threat>& attacks, const Perception& perception, float reach) {
    const Tuning& tuning = perception.tuning;
    for (const Barrel& barrel : perception.scene.barrels) {
        if (barrel.hp > 0 || barrel.fuse_ticks < perception.skill.reaction_ticks) continue;
        const auto remaining_ticks =
            static_cast<float>(tuning.barrel.fuse_ticks - barrel.fuse_ticks);
        attacks.push_back(blast_threat(barrel.position, tuning.barrel.burst.radius,
                                       std::max(remaining_ticks, 0.0f)));
    }
    for (const Slick& slick : perception.scene.slicks) {
        if (!slick.lit_at || !within(slick.position, perception.me.position, reach)) continue;
        // A player's fire hurts only a rival.
        if (slick.owner && (!perception.scene.modifiers.pvp || slick.owner == perception.me.index))
            continue;
        if (perk_amount(perception.scene, perception.rules, Perk::Fireproof) > 0) return;
        // The threat starts after a delay, so that walking out of a fire scores better than staying
        // in it.
        attacks.push_back({.position = slick.position,
                           .radius = tuning.oil.half_width,
                           .from = kHorizonTicks / 4});
    }
}

// How close a threat comes to the bot during an interval in which both move in straight lines.
struct ClosestApproach {
    float gap;
    float tick;
};

ClosestApproach closest_approach(const PredictedWalk& walk, const Threat& threat, float from,
                                 float to) {
    const auto offset_at = [&](float tick) {
        return threat.position + threat.velocity * (tick - threat.from) - walk.at(tick);
    };
    const Vec2 first = offset_at(from);
    const Vec2 change = offset_at(to) - first;
    const float span = length_squared(change);
    const float fraction = span > 0.0f ? std::clamp(-dot(first, change) / span, 0.0f, 1.0f) : 0.0f;
    const float gap = length(first + change * fraction);
    // Contact happens a little before the closest approach.
    const float early = span > 0.0f ? std::max(0.0f, threat.radius - gap) / std::sqrt(span) : 0.0f;
    return {gap, lerp(from, to, std::max(0.0f, fraction - early))};
}

void add_attack_risk(Risk& risk, const PredictedWalk& walk, const Threat& threat) {
    constexpr float kMargin = 5.0f;
    constexpr float kNearMissWeight = 0.3f;
    const float stops = std::max(threat.from, std::min(walk.ticks, threat.to));
    const ClosestApproach moving = closest_approach(walk, threat, threat.from, stops);
    const ClosestApproach standing = closest_approach(walk, threat, stops, threat.to);
    const ClosestApproach closest = moving.gap <= standing.gap ? moving : standing;
    if (closest.gap >= threat.radius + kMargin) return;

    // A later threat counts for less because it may change, and so does a graze, which is easier to
    // escape.
    const float urgency = 1.0f - closest.tick / (2 * kHorizonTicks);
    const float depth = 1.0f - closest.gap / (threat.radius + kMargin);
    const bool lands = closest.gap < threat.radius;
    risk.weight += urgency * ((lands ? 1.0f : kNearMissWeight) + depth) / 2;
    if (lands) risk.soonest = std::min(risk.soonest, closest.tick);
}

void add_hazard_risk(Risk& risk, const PredictedWalk& walk, const Hazard& hazard,
                     const Perception& perception) {
    constexpr std::int32_t kSampleTicks = 6;
    constexpr float kRiskPerSample = 0.5f;
    const std::optional<Box> ground = damage_area(hazard, perception.rules);
    const HazardKind& kind = perception.rules.hazards[hazard.kind];
    for (std::int32_t ahead = kSampleTicks; ahead <= static_cast<std::int32_t>(kHorizonTicks);
         ahead += kSampleTicks) {
        const auto tick = static_cast<float>(ahead);
        if (!ground || !contains(*ground, walk.at(tick))) continue;
        const auto strikes_at = [&](std::int32_t when) {
            return hazard_cycle_at(hazard, kind, perception.scene.tick + when).phase ==
                   HazardPhase::Striking;
        };
        if (!strikes_at(ahead) && !strikes_at(ahead - kSampleTicks)) continue;
        risk.weight += kRiskPerSample;
        risk.soonest = std::min(risk.soonest, tick);
    }
}

}  // namespace

Threats find_threats(const Perception& perception) {
    // The bot notices or overlooks a hazard for this long at a time.
    constexpr std::int32_t kAttentionPeriodTicks = 240;
    DecisionBuffers& threats = perception.buffers;
    threats.attacks.clear();
    threats.hazards.clear();
    for (const Opponent& opponent : perception.opponents) {
        if (!opponent.enemy) continue;
        add_attack(threats.attacks, perception, *opponent.enemy);
        add_reflection(threats.attacks, perception, *opponent.enemy);
    }
    for (const Projectile& shot : perception.scene.projectiles)
        add_shot(threats.attacks, perception, shot);
    limit_to_attention(threats.attacks, perception);

    const float range = perception.tuning.player.run_speed * kHorizonTicks;
    add_fires(threats.attacks, perception, range + perception.tuning.oil.half_width);
    for (const Hazard& hazard : perception.scene.hazards) {
        const std::optional<Box> ground = damage_area(hazard, perception.rules);
        if (!ground || !contains(inflated(*ground, range), perception.me.position)) continue;
        const bool is_distracted =
            !perception.opponents.empty() &&
            overlooks(perception, hazard.id, perception.scene.tick / kAttentionPeriodTicks);
        if (!is_distracted) threats.hazards.push_back(&hazard);
    }
    return {threats.attacks, threats.hazards};
}

Risk assess_risk(const PredictedWalk& walk, const Threats& threats, const Perception& perception) {
    Risk risk;
    for (const Threat& threat : threats.attacks)
        add_attack_risk(risk, walk, nearest_disc(threat, walk.at(threat.from)));
    for (const Hazard* const hazard : threats.hazards)
        add_hazard_risk(risk, walk, *hazard, perception);
    return risk;
}

}  // namespace gg::bot
