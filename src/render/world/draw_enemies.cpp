#include <cmath>

#include "render/canvas.hpp"
#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "render/world/draw_bosses.hpp"
#include "sim/attacks/attack_behaviour.hpp"
#include "sim/combat/targets.hpp"

namespace gg::render {
namespace {

// Returns the prefix of the enemy's sprite ids. An armoured enemy changes once its plates are gone,
// and one that eats loot grows in two stages.
std::string look_of(const Enemy& enemy, const EnemyKind& kind) {
    if (kind.armour && enemy.plates == 0) return kind.look + ".bare";
    if (!kind.greed || enemy.eaten_loot.empty()) return kind.look;
    return kind.look +
           (std::ssize(enemy.eaten_loot) * 2 > kind.greed->max_stacks ? ".gorged" : ".fed");
}

Pose enemy_pose(const Enemy& enemy, const EnemyKind& kind, const RenderState& state) {
    // Each enemy has its own time offset, so that a crowd does not animate in step.
    constexpr float kOffsetMs = 137.0f;
    const AtTime offset_time{state.time_ms() + kOffsetMs * static_cast<float>(enemy.id % 64)};
    const AtTime state_time{state.ms_since(enemy.state_ticks + 1)};
    const auto pose = [&](std::string_view action, FrameSelector frame) {
        Pose posed = facing_pose(look_of(enemy, kind), action, enemy.facing, frame);
        if (!enemy.eaten_loot.empty() || kind.armour)
            posed.fallback = facing_pose(kind.look, action, enemy.facing, frame).sprite;
        return posed;
    };

    if (enemy.buried)
        return {.sprite = kind.look + ".burrowed", .frame = offset_time, .fallback = kind.look};
    const Attack& attack = attack_of(enemy, kind);
    switch (enemy.state) {
        case EnemyState::Asleep:
            return {.sprite = kind.look + ".sleep",
                    .frame = offset_time,
                    .flipped = enemy.clockwise && !kind.disguised,
                    .fallback = kind.look};
        case EnemyState::Rising:
            return {
                .sprite = kind.look + ".rise",
                .frame = AtProgress{fraction(enemy.state_ticks, state.tuning().enemies.rise_ticks)},
                .fallback = kind.look};
        case EnemyState::Entering:
            return {.sprite = kind.look + ".enter",
                    .frame = state_time,
                    .fallback = kind.look + ".idle.down"};
        case EnemyState::Warning:
            return pose("warn", state_time);
        case EnemyState::Attacking:
            return pose(moves_loot(attack) ? "cast" : "attack", state_time);
        case EnemyState::Eating:
            return pose("eat", state_time);
        case EnemyState::Hunting:
        case EnemyState::Recovering:
        case EnemyState::Patrolling:
            break;
    }
    if (enemy.guard_is_down) {
        Pose stunned = pose("stunned", offset_time);
        stunned.fallback = pose("hurt", offset_time).sprite;
        return stunned;
    }
    if (enemy.blocked_hits > 0) return pose("cast", offset_time);
    if (enemy.stagger_ticks > 0 || enemy.has_status(Status::Stunned))
        return pose("hurt", offset_time);
    if (enemy.velocity == Vec2{}) return pose("idle", offset_time);
    return kind.stride > 0.0f ? pose("move", AtProgress{enemy.gait / 2})
                              : pose("move", offset_time);
}

// Adds the two edges of the lane that a long dash will hit.
void add_lane(DrawList& list, const LaneTelegraph& lane, Vec2 feet, Vec2 facing) {
    constexpr float kLongDash = 32.0f;
    constexpr int kDashStep = 10;
    if (lane.length < kLongDash) return;
    for (int along = kDashStep; along < static_cast<int>(std::min(lane.length, kFrameSize.x));
         along += kDashStep) {
        const Vec2 start = feet + facing * static_cast<float>(along);
        for (const float side : {-lane.half_width, lane.half_width}) {
            const Vec2 edge = start + perpendicular(facing) * side;
            list.ground_marks.push_back({{edge, edge + facing * (kDashStep / 2.0f)}, kHex});
        }
    }
}

// Adds a ray for each shot of the coming fan. The rays lengthen as the warning runs out.
void add_fan(DrawList& list, const FanTelegraph& fan, Vec2 feet, Vec2 facing, float progress) {
    constexpr float kNear = 26.0f;
    constexpr float kFar = 64.0f;
    for (std::int32_t shot = 0; shot < fan.shots; ++shot) {
        const Vec2 direction = fan_direction(facing, fan.spread_degrees, shot, fan.shots);
        list.ground_marks.push_back(
            {{feet + direction * kNear, feet + direction * std::lerp(kNear, kFar, progress)},
             kHex});
    }
}

// Adds a warning icon overhead, and the attack's rings and lanes on the ground.
void add_warning(DrawList& list, const Enemy& enemy, const EnemyKind& kind, Vec2 feet,
                 const Rules& rules) {
    constexpr float kMarkAbove = 7.0f;
    const float top = enemy.buried ? kMarkAbove : -kind.body.min.y;
    add_warning_mark(list, feet, top + kMarkAbove);
    list.glows.push_back({feet, 20.0f, kHex, 0.7f});

    const Attack& attack = attack_of(enemy, kind);
    for (const BehaviourPtr& behaviour : attack.behaviours) {
        const Telegraph telegraph = behaviour->telegraph(attack);
        if (const auto* const ring = std::get_if<RingTelegraph>(&telegraph))
            list.danger_zones.push_back(
                {feet, ring->radius, fraction(enemy.state_ticks, attack.warn_ticks)});
        if (const auto* const lane = std::get_if<LaneTelegraph>(&telegraph))
            add_lane(list, *lane, feet, enemy.facing);
        if (const auto* const fan = std::get_if<FanTelegraph>(&telegraph);
            fan && kind.boss && (fan->advances || !mark_of(attack, rules)))
            add_fan(list, *fan, feet, enemy.facing, fraction(enemy.state_ticks, attack.warn_ticks));
    }
}

SpriteInstance enemy_instance(const Enemy& enemy, const EnemyKind& kind, Vec2 feet,
                              const RenderState& state) {
    // A boss is tinted instead of flashing white. It is so large and hit so often that the flash
    // would hide its attack warnings.
    constexpr Color kBossHitTint{255, 196, 176};
    constexpr Color kSlowedTint{150, 205, 255};
    SpriteInstance instance{.pose = enemy_pose(enemy, kind, state),
                            .ground = feet,
                            .offset = {0.0f, -enemy_height(enemy, kind, state)},
                            .shows_through = true,
                            .above_labels = enemy.state != EnemyState::Asleep};
    if (enemy.has_status(Status::Slowed)) instance.pose.tint = kSlowedTint;
    const bool flashes = is_flashing(state.vfx, enemy.id) && state.vfx.comfort.allows_flashes();
    instance.pose.flashing = flashes && !kind.boss;
    if (flashes && kind.boss) instance.pose.tint = kBossHitTint;
    return instance;
}

void add_status_icon(DrawList& list, const Enemy& enemy, const EnemyKind& kind, Vec2 feet,
                     const RenderState& state) {
    constexpr Names<4> kSprites{"stars", "status.blinded", "status.slowed", "status.afraid"};
    constexpr float kOffsetMs = 70.0f;
    if (enemy.guard_is_down && enemy.state == EnemyState::Eating) return;
    if (!enemy.guard_is_down && (enemy.status_ticks == 0 || enemy.buried)) return;
    const Status status = enemy.guard_is_down ? Status::Stunned : enemy.status;
    const float ms = state.time_ms() + kOffsetMs * static_cast<float>(enemy.id % 8);
    list.overlay.push_back(
        {{std::string(name_in(kSprites, status)), AtTime{ms}}, feet, {0.0f, kind.body.min.y}});
}

// Shows how near an undying enemy is to being stunned, and then how long it will stay down.
void add_stagger_bar(DrawList& list, const Enemy& enemy, const EnemyKind& kind, Vec2 feet) {
    constexpr Vec2 kSize{22.0f, 2.0f};
    constexpr float kBelowFeet = 6.0f;
    const float filled = enemy.guard_is_down ? 1.0f - fraction(enemy.state_ticks, enemy.rest_ticks)
                                             : 1.0f - fraction(enemy.hp, enemy.max_hp);
    if (kind.undying_ticks == 0 || filled <= 0.0f) return;
    const Vec2 corner = snapped(feet + Vec2{-kSize.x / 2, kBelowFeet});
    const Box track{corner, corner + kSize};
    list.overlay_shapes.push_back({outline_of(inflated(track, 1.0f)), kInk});
    list.overlay_shapes.push_back({outline_of(track), kSlateDark});
    list.overlay_shapes.push_back(
        {outline_of(Box{corner, corner + Vec2{std::ceil(kSize.x * filled), kSize.y}}),
         enemy.guard_is_down ? kSpectre : kGold});
}

// An undying enemy's light grows, and turns red, each time that it gets up.
void add_enemy_glow(DrawList& list, const Enemy& enemy, const EnemyKind& kind, Vec2 feet) {
    constexpr Color kAngryLight{255, 30, 20};
    const float anger =
        kind.undying_gain > 0.0f ? fraction(enemy.knock_downs, kMaxKnockDowns) : 0.0f;
    const Vec2 middle = feet + centre_of(kind.body);
    if (kind.glow != kNoGlow)
        list.glows.push_back({middle, 28.0f, kind.glow, 0.7f * (1.0f - anger), true});
    if (anger > 0.0f)
        list.glows.push_back({middle, 34.0f + 26.0f * anger, kAngryLight, 0.5f + anger / 2, true});
}

void add_sleep_icon(DrawList& list, const EnemyKind& kind, Vec2 feet, const RenderState& state) {
    constexpr float kMsPerPixel = 20.0f;  // keeps neighbours out of phase
    list.overlay.push_back({.pose = {.sprite = "sleep",
                                     .frame = AtTime{state.time_ms() + feet.x * kMsPerPixel},
                                     .tint = with_opacity({}, 0.8f)},
                            .ground = feet,
                            .offset = {10.0f, kind.body.min.y + 3.0f}});
}

// The flames stand just in front of the enemy, on its shoulders and at its feet.
void add_flames(DrawList& list, const Enemy& enemy, const EnemyKind& kind, Vec2 feet,
                const RenderState& state) {
    constexpr std::array kFlames{Vec2{-7.0f, 0.55f}, Vec2{7.0f, 0.1f}};
    constexpr float kGlowRadius = 22.0f;
    if (enemy.burn_ticks == 0 || enemy.buried) return;
    float ms = state.time_ms() + 70.0f * static_cast<float>(enemy.id % 8);
    for (const Vec2 flame : kFlames) {
        list.y_sorted.push_back({{"flame", AtTime{ms}},
                                 feet + Vec2{0.0f, 1.0f},
                                 {flame.x, flame.y * kind.body.min.y - kind.hover}});
        ms += 130.0f;
    }
    list.glows.push_back({feet, kGlowRadius, kLampLight, flicker_factor(ms, 0.2f, feet)});
}

// An enemy that loot covers is drawn again over it, with a border that stands out against gold.
void reveal_if_covered(DrawList& list, const SpriteInstance& instance, const Enemy& enemy,
                       const EnemyKind& kind) {
    if (enemy.is_unaware() || !list.loot_cover.hides(translated(kind.body, instance.ground)))
        return;
    add_border(list.revealed, instance, enemy.state == EnemyState::Warning ? kHex : kInk);
    list.revealed.push_back(instance);
}

// For each player, how thick the horde round them is, from 0 to 1.
using HordeDensities = std::array<float, kMaxPlayers>;

HordeDensities horde_densities(const Scene& scene) {
    constexpr float kReach = 110.0f;
    constexpr int kLeastEnemies = 30;
    constexpr int kFadeEnemies = 20;
    HordeDensities densities{};
    for (const Player& player : scene.players) {
        if (!player.alive()) continue;
        const auto nearby = std::count_if(
            scene.enemies.begin(), scene.enemies.end(),
            [&](const Enemy& enemy) { return within(enemy.position, player.position, kReach); });
        densities[player.index] =
            std::clamp(fraction(nearby - kLeastEnemies, kFadeEnemies), 0.0f, 1.0f);
    }
    return densities;
}

// A horde is darker next to a player, who would otherwise be lost in it. An attacker stays bright.
float horde_brightness(const Enemy& enemy, const HordeDensities& densities, const Scene& scene) {
    constexpr float kDarkRadius = 36.0f;
    constexpr float kFadeWidth = 36.0f;
    constexpr float kMaxDimming = 0.42f;
    if (enemy.state == EnemyState::Warning || enemy.state == EnemyState::Attacking) return 1.0f;
    float dimming = 0.0f;
    for (const Player& player : scene.players) {
        if (densities[player.index] == 0.0f) continue;
        const float beyond = (distance(enemy.position, player.position) - kDarkRadius) / kFadeWidth;
        dimming = std::max(dimming, densities[player.index] * std::min(1.0f, 1.0f - beyond));
    }
    return 1.0f - kMaxDimming * dimming;
}

void add_horde_pointers(DrawList& list, const HordeDensities& densities, const RenderState& state) {
    constexpr float kHeight = 46.0f;
    constexpr float kBobRadiansPerMs = 0.009f;
    for (const Player& player : state.scene.players) {
        if (densities[player.index] == 0.0f) continue;
        const float z = kHeight + state.vfx.players[player.index].hover_height +
                        2.0f * std::sin(state.time_ms() * kBobRadiansPerMs);
        list.foreground.push_back(
            {{.sprite = "pointer", .tint = with_opacity({}, densities[player.index])},
             state.position_of(player),
             {0.0f, -z}});
    }
}

}  // namespace

void add_enemies(DrawList& list, const RenderState& state) {
    constexpr float kShadowPerRadius = 2.4f;
    const Box area = state.visible_area();
    const HordeDensities densities = horde_densities(state.scene);
    add_horde_pointers(list, densities, state);
    add_corpses(list, state);

    for (const Enemy& enemy : state.scene.enemies) {
        const Vec2 feet = state.position_of(enemy);
        const EnemyKind& kind = state.rules().enemies[enemy.kind];
        add_boss_marks(list, enemy, kind, state);
        if (!in_view(area, feet)) continue;

        Color& tint =
            list.y_sorted.emplace_back(enemy_instance(enemy, kind, feet, state)).pose.tint;
        if (!kind.boss) tint = dimmed(tint, horde_brightness(enemy, densities, state.scene));
        reveal_if_covered(list, list.y_sorted.back(), enemy, kind);
        add_enemy_glow(list, enemy, kind, feet);
        add_flames(list, enemy, kind, feet, state);
        if (is_disguised(enemy, state.rules())) {
            add_chest_ground(list, feet, true);
            continue;
        }
        list.shadows.push_back(
            {feet, shadow_width(kind.radius * kShadowPerRadius, kind.hover / 2, state.tuning())});

        if (enemy.state == EnemyState::Warning) add_warning(list, enemy, kind, feet, state.rules());
        add_status_icon(list, enemy, kind, feet, state);
        add_stagger_bar(list, enemy, kind, feet);
        if (enemy.state == EnemyState::Asleep) add_sleep_icon(list, kind, feet, state);
    }
}

}  // namespace gg::render
