#include "bot/gunplay.hpp"

#include "bot/aiming.hpp"
#include "sim/loot/bag.hpp"
#include "sim/players/guns.hpp"

namespace gg::bot {
namespace {

// The range of distances at which a shot or a throw is worthwhile.
struct EffectiveRange {
    float min = 0.0f;
    float max = 0.0f;

    bool covers(float dist) const { return dist >= min && dist <= max; }
};

EffectiveRange effective_range(const ProjectileKind& shot) {
    constexpr float kMaxAccurateRange = 170.0f;
    constexpr float kBlastMargin = 20.0f;
    float flight = shot.speed * static_cast<float>(shot.life_ticks);
    if (shot.lob && shot.lob->friction > 0.0f)
        flight = std::min(flight, shot.speed * shot.speed / (2 * shot.lob->friction));
    return {shot.burst ? shot.burst->radius + kBlastMargin : 0.0f,
            std::min(flight, kMaxAccurateRange)};
}

const ProjectileKind& projectile_of(const Outlook& seen, const Stack& gun) {
    return seen.rules.projectiles[weapon_kind(seen.rules, gun.item).projectile];
}

EffectiveRange effective_range(const Outlook& seen, const Stack& gun) {
    constexpr float kPelletRangeFactor = 0.75f;
    EffectiveRange range = effective_range(projectile_of(seen, gun));
    if (weapon_kind(seen.rules, gun.item).pellets > 1) range.max *= kPelletRangeFactor;
    return range;
}

bool is_gun_suitable(const Outlook& seen, const Stack& gun, const Foe& target) {
    const bool beats_guard =
        !target.is_guarded() || (projectile_of(seen, gun).bounces > 0 && seen.knack.knows_tricks);
    return beats_guard && has_rounds_for(seen, gun) &&
           effective_range(seen, gun).covers(target.away);
}

// Returns the most expensive of the bot's guns that satisfies `predicate`, or null.
template <class Predicate>
const Stack* best_gun(const Outlook& seen, const Predicate& predicate) {
    const Stack* best = nullptr;
    for (const std::optional<Stack>& gun : seen.me.weapons) {
        if (!gun || !predicate(*gun)) continue;
        if (!best || seen.rules.items[gun->item].price >= seen.rules.items[best->item].price)
            best = &*gun;
    }
    return best;
}

const Stack* gun_for(const Outlook& seen, const Foe& target) {
    return best_gun(seen, [&](const Stack& gun) { return is_gun_suitable(seen, gun, target); });
}

bool would_hit_nearby_barrel(const Outlook& seen, Vec2 aim_point) {
    const Tuning::Barrel& tuning = seen.tuning.barrel;
    const Vec2 shot_height{0.0f, seen.tuning.fighting.shot_height};
    return std::any_of(seen.scene.barrels.begin(), seen.scene.barrels.end(),
                       [&](const Barrel& barrel) {
                           return within(barrel.position, seen.me.position, tuning.burst.radius) &&
                                  entry_into({seen.me.position, aim_point},
                                             moved(tuning.body, barrel.position + shot_height));
                       });
}

const ProjectileKind* thrown_projectile(const Outlook& seen, ItemId item) {
    for (const Effect& effect : seen.rules.items[item].effects) {
        if (effect.action == Action::Throw) return &seen.rules.projectiles[effect.projectile];
    }
    return nullptr;
}

}  // namespace

float fighting_distance(const Outlook& seen, const Foe& target) {
    constexpr float kPreferredDistance = 80.0f;
    constexpr float kRangeFraction = 0.75f;
    const float target_radius = target.kind ? target.kind->radius : 0.0f;
    // Stay close to a guarded enemy, or the coins behind it would be out of the lodestone's reach.
    if (target.is_guarded()) return seen.tuning.shovel.reach + target_radius;
    const Stack* const gun =
        best_gun(seen, [&](const Stack& any) { return has_rounds_for(seen, any); });
    if (gun && !seen.me.gathering()) {
        const EffectiveRange range = effective_range(seen, *gun);
        return std::max(range.min + kPreferredDistance / 4,
                        std::min(kPreferredDistance, range.max * kRangeFraction)) +
               target_radius;
    }
    const bool can_volley =
        seen.habit != Habit::NoVolley && (seen.me.gathering() || seen.me.coins > 0);
    return can_volley ? kPreferredDistance * kRangeFraction + target_radius : 0.0f;
}

bool can_shoot(const Outlook& seen, const Foe& target) {
    return gun_for(seen, target) != nullptr;
}

Buttons shoot_at(Mind& mind, const Outlook& seen, const Foe& target) {
    const std::int32_t now = seen.scene.tick;
    const Stack* const wanted = gun_for(seen, target);
    const std::optional<Stack>& gun = seen.me.weapon();
    const bool can_fire = gun && is_gun_suitable(seen, *gun, target);
    if (!can_fire) take_aim(mind, seen, target.position);
    if (wanted && (!gun || wanted != &*gun) && now >= mind.next_swap_at) {
        mind.next_swap_at = seen.in_seconds(1.5f);
        return bit(Button::Swap);
    }
    if (!gun || !can_fire) return 0;

    const ProjectileKind& shot = projectile_of(seen, *gun);
    const std::optional<Vec2> aim_point =
        target.is_guarded() ? bank_shot(seen, target, 2 * effective_range(shot).max)
                            : meeting_place(seen, target, shot.lob ? shot.speed / 2 : shot.speed);
    if (!aim_point || !take_aim(mind, seen, *aim_point, target.velocity) || now < mind.next_shot_at)
        return 0;
    if (seen.knack.knows_tricks && would_hit_nearby_barrel(seen, *aim_point)) return 0;
    if (weapon_kind(seen.rules, gun->item).automatic) {
        mind.held |= bit(Button::Fire);
        return 0;
    }
    if (gun->data.rounds == 0 || seen.me.fire_cooldown_ticks > seen.knack.think_ticks) return 0;
    mind.next_shot_at = now + seen.knack.click_ticks;
    return bit(Button::Fire);
}

Buttons reload_at_leisure(const Outlook& seen) {
    const std::optional<Stack>& gun = seen.me.weapon();
    if (!gun || !seen.knack.knows_tricks || seen.me.reload_ticks > 0) return 0;
    const bool is_low = gun->data.rounds <= weapon_kind(seen.rules, gun->item).rounds / 2;
    return is_low && (gun->data.spare > 0 || clips_of(seen) > 0) ? bit(Button::Reload) : 0;
}

std::optional<Buttons> throw_at(Mind& mind, const Outlook& seen, const Foe& target) {
    constexpr float kClusterRadius = 44.0f;
    constexpr std::int32_t kMinGrenadeTargets = 4;
    if (seen.scene.tick < mind.next_throw_at || target.is_guarded()) return std::nullopt;
    const bool is_high_value = !target.enemy || target.is_boss();
    const std::int32_t cluster_size = foes_round(seen, target.position, kClusterRadius);

    const ItemId grenade = seen.tuning.supplies.grenade;
    const bool lobs_grenade = seen.knack.knows_tricks &&
                              (is_high_value || cluster_size >= kMinGrenadeTargets) &&
                              count_in_bag(seen.me.bag, grenade) > 0;
    const bool throws_powerup =
        seen.me.powerup.count > 0 && (is_high_value || cluster_size > 1 || !has_any_rounds(seen));
    if (!lobs_grenade && !throws_powerup) return std::nullopt;
    const ProjectileKind* const shot =
        thrown_projectile(seen, lobs_grenade ? grenade : seen.me.powerup.item);
    if (!shot || !effective_range(*shot).covers(target.away)) return std::nullopt;

    if (!take_aim(mind, seen, meeting_place(seen, target, shot->speed))) return 0;
    mind.next_throw_at = seen.in_seconds(1.2f);
    return bit(lobs_grenade ? Button::Grenade : Button::Powerup);
}

}  // namespace gg::bot
