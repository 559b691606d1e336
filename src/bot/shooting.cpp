#include "bot/shooting.hpp"

#include "bot/adventure/safeguards.hpp"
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

const ProjectileKind& projectile_of(const Perception& perception, const Stack& gun) {
    return perception.rules.projectiles[weapon_kind(perception.rules, gun.item).projectile];
}

EffectiveRange effective_range(const Perception& perception, const Stack& gun) {
    constexpr float kPelletRangeFactor = 0.75f;
    EffectiveRange range = effective_range(projectile_of(perception, gun));
    if (weapon_kind(perception.rules, gun.item).pellets > 1) range.max *= kPelletRangeFactor;
    return range;
}

bool is_gun_suitable(const Perception& perception, const Stack& gun, const Opponent& target) {
    const bool beats_guard = !target.is_guarded() || (projectile_of(perception, gun).bounces > 0 &&
                                                      perception.skill.uses_advanced_moves);
    return beats_guard && has_rounds_for(perception, gun) &&
           effective_range(perception, gun).covers(target.distance);
}

// Returns the most expensive of the bot's guns that satisfies `predicate`, or null.
template <class Predicate>
const Stack* best_gun(const Perception& perception, const Predicate& predicate) {
    const Stack* best = nullptr;
    for (const std::optional<Stack>& gun : perception.me.weapons) {
        if (!gun || !predicate(*gun)) continue;
        if (!best ||
            perception.rules.items[gun->item].price >= perception.rules.items[best->item].price)
            best = &*gun;
    }
    return best;
}

const Stack* gun_for(const Perception& perception, const Opponent& target) {
    return best_gun(perception,
                    [&](const Stack& gun) { return is_gun_suitable(perception, gun, target); });
}

bool would_hit_nearby_barrel(const Perception& perception, Vec2 aim_point) {
    const BarrelTuning& tuning = perception.tuning.barrel;
    const Vec2 shot_height{0.0f, perception.tuning.fighting.shot_height};
    return std::any_of(
        perception.scene.barrels.begin(), perception.scene.barrels.end(),
        [&](const Barrel& barrel) {
            return within(barrel.position, perception.me.position, tuning.burst.radius) &&
                   intersect_box({perception.me.position, aim_point},
                                 translated(tuning.body, barrel.position + shot_height));
        });
}

const ProjectileKind* thrown_projectile(const Perception& perception, ItemId item) {
    for (const Effect& effect : perception.rules.items[item].effects) {
        if (effect.action == Action::Throw) return &perception.rules.projectiles[effect.projectile];
    }
    return nullptr;
}

}  // namespace

float fighting_distance(const Perception& perception, const Opponent& target) {
    constexpr float kPreferredDistance = 80.0f;
    constexpr float kRangeFraction = 0.75f;
    const float target_radius = target.kind ? target.kind->radius : 0.0f;
    // A boss's fans are too dense to dodge from nearer than the volley requires.
    if (target.is_boss() && (perception.me.gathering() || perception.me.coins > 0) &&
        !target.enemy->guard_is_down) {
        constexpr float kVolleyRangeFraction = 0.7f;
        return volley_range(perception) * kVolleyRangeFraction;
    }
    // Stay close to a guarded enemy, or the coins behind it would be out of the lodestone's reach.
    if (target.is_guarded()) return perception.tuning.shovel.reach + target_radius;
    const Stack* const gun =
        best_gun(perception, [&](const Stack& any) { return has_rounds_for(perception, any); });
    if (gun && !perception.me.gathering()) {
        const EffectiveRange range = effective_range(perception, *gun);
        return std::max(range.min + kPreferredDistance / 4,
                        std::min(kPreferredDistance, range.max * kRangeFraction)) +
               target_radius;
    }
    const bool can_volley = perception.habit != Habit::NoVolley &&
                            (perception.me.gathering() || perception.me.coins > 0);
    return can_volley ? kPreferredDistance * kRangeFraction + target_radius : 0.0f;
}

bool can_shoot(const Perception& perception, const Opponent& target) {
    return gun_for(perception, target) != nullptr;
}

Buttons shoot_at(BotState& state, const Perception& perception, const Opponent& target) {
    const std::int32_t now = perception.scene.tick;
    const Stack* const wanted = gun_for(perception, target);
    const std::optional<Stack>& gun = perception.me.weapon();
    const bool can_fire = gun && is_gun_suitable(perception, *gun, target);
    if (!can_fire) aim_with_error(state, perception, target.position);
    if (wanted && (!gun || wanted != &*gun) && now >= state.next_swap_at) {
        state.next_swap_at = perception.tick_after_seconds(1.5f);
        return bit(Button::Swap);
    }
    if (!gun || !can_fire) return 0;

    const ProjectileKind& shot = projectile_of(perception, *gun);
    const std::optional<Vec2> aim_point =
        target.is_guarded()
            ? find_bank_shot(perception, target, 2 * effective_range(shot).max)
            : predict_intercept(perception, target, shot.lob ? shot.speed / 2 : shot.speed);
    if (!aim_point || !aim_with_error(state, perception, *aim_point, target.velocity) ||
        now < state.next_shot_at)
        return 0;
    if (perception.skill.uses_advanced_moves && would_hit_nearby_barrel(perception, *aim_point))
        return 0;
    if (is_needed_barrel_toward(perception, *aim_point)) return 0;
    if (weapon_kind(perception.rules, gun->item).automatic) {
        state.held |= bit(Button::Fire);
        return 0;
    }
    if (gun->data.rounds == 0 || perception.me.fire_cooldown_ticks > perception.skill.think_ticks)
        return 0;
    state.next_shot_at = now + perception.skill.click_ticks;
    return bit(Button::Fire);
}

Buttons reload_if_low(const Perception& perception) {
    const std::optional<Stack>& gun = perception.me.weapon();
    if (!gun || !perception.skill.uses_advanced_moves || perception.me.reload_ticks > 0) return 0;
    const bool is_low = gun->data.rounds <= weapon_kind(perception.rules, gun->item).rounds / 2;
    return is_low && (gun->data.spare > 0 || clip_count(perception) > 0) ? bit(Button::Reload) : 0;
}

std::optional<Buttons> throw_at(BotState& state, const Perception& perception,
                                const Opponent& target) {
    constexpr float kClusterRadius = 44.0f;
    constexpr std::int32_t kMinGrenadeTargets = 4;
    if (perception.scene.tick < state.next_throw_at || target.is_guarded()) return std::nullopt;
    if (endangers_barrel(perception, target.distance + kClusterRadius)) return std::nullopt;
    const bool is_high_value = !target.enemy || target.is_boss();
    const std::int32_t cluster_size =
        count_opponents_near(perception, target.position, kClusterRadius);

    const ItemId grenade = perception.tuning.supplies.grenade;
    const bool lobs_grenade = perception.skill.uses_advanced_moves &&
                              (is_high_value || cluster_size >= kMinGrenadeTargets) &&
                              count_in_bag(perception.me.bag, grenade) > 0;
    const bool throws_powerup = perception.me.powerup.count > 0 &&
                                (is_high_value || cluster_size > 1 || !has_any_rounds(perception));
    if (!lobs_grenade && !throws_powerup) return std::nullopt;
    const ProjectileKind* const shot =
        thrown_projectile(perception, lobs_grenade ? grenade : perception.me.powerup.item);
    if (!shot || !effective_range(*shot).covers(target.distance)) return std::nullopt;

    if (!aim_with_error(state, perception, predict_intercept(perception, target, shot->speed)))
        return 0;
    state.next_throw_at = perception.tick_after_seconds(1.2f);
    return bit(lobs_grenade ? Button::Grenade : Button::Powerup);
}

}  // namespace gg::bot
