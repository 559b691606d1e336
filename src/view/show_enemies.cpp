#include "sim/combat/targets.hpp"
#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {
namespace {

// Returns the prefix of the enemy's sprite ids. An armoured enemy changes once its plates are gone,
// and one that eats loot grows in two stages.
std::string look_of(const Enemy& enemy, const EnemyKind& kind) {
    if (kind.armour && enemy.plates == 0) return kind.look + ".bare";
    if (!kind.greed || enemy.belly.empty()) return kind.look;
    return kind.look + (std::ssize(enemy.belly) * 2 > kind.greed->most_stacks ? ".gorged" : ".fed");
}

Pose enemy_pose(const Enemy& enemy, const EnemyKind& kind, const Moment& moment) {
    // Each enemy has its own time offset, so that a crowd does not animate in step.
    constexpr float kOffsetMs = 137.0f;
    const AtTime offset_time{moment.ms() + kOffsetMs * static_cast<float>(enemy.id % 64)};
    const AtTime state_time{moment.ms_after(enemy.state_ticks + 1)};
    const auto pose = [&](std::string_view action, FramePick frame) {
        Pose posed = facing_pose(look_of(enemy, kind), action, enemy.facing, frame);
        if (!enemy.belly.empty() || kind.armour)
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
                .frame = AtShare{fraction(enemy.state_ticks, moment.tuning().enemies.rise_ticks)},
                .fallback = kind.look};
        case EnemyState::Warning:
            return pose("warn", state_time);
        case EnemyState::Attacking:
            return pose(attack.vacuum || attack.tide ? "cast" : "attack", state_time);
        case EnemyState::Eating:
            return pose("eat", state_time);
        case EnemyState::Hunting:
        case EnemyState::Recovering:
            break;
    }
    if (enemy.stagger_ticks > 0 || enemy.stunned) return pose("hurt", offset_time);
    if (enemy.velocity == Vec2{}) return pose("idle", offset_time);
    return kind.stride > 0.0f ? pose("move", AtShare{enemy.gait / 2}) : pose("move", offset_time);
}

// Adds a warning icon overhead and, for a long dash, the two edges of the lane that it will hit.
void add_warning(Picture& picture, const Enemy& enemy, const EnemyKind& kind, Vec2 feet) {
    constexpr float kMarkAbove = 7.0f;
    constexpr float kLongDash = 32.0f;
    constexpr int kDashStep = 6;
    const float top = enemy.buried ? kMarkAbove : -kind.body.min.y;
    add_warning_mark(picture, feet, top + kMarkAbove);
    picture.glows.push_back({feet, 20.0f, kHex, 0.7f});

    const Attack& attack = attack_of(enemy, kind);
    if (attack.slam) {
        add_danger_ring(picture, feet, attack.slam->radius,
                        fraction(enemy.state_ticks, attack.warn_ticks));
    }
    const float dash = attack.dash_speed * static_cast<float>(attack.ticks);
    if (dash < kLongDash) return;
    for (int along = kDashStep; along < static_cast<int>(std::min(dash, kFrameSize.x));
         along += kDashStep) {
        const Vec2 start = feet + enemy.facing * static_cast<float>(along);
        for (const float side : {-attack.reach, attack.reach}) {
            const Vec2 edge = start + quarter_turn(enemy.facing) * side;
            picture.ground_marks.push_back(
                {{edge, edge + enemy.facing * (kDashStep / 2.0f)}, kHex});
        }
    }
}

Figure enemy_instance(const Enemy& enemy, const EnemyKind& kind, Vec2 feet, const Moment& moment) {
    // A boss is tinted instead of flashing white. It is so large and hit so often that the flash
    // would hide its attack warnings.
    constexpr Color kBossHitTint{255, 170, 150};
    Figure figure{.pose = enemy_pose(enemy, kind, moment),
                  .ground = feet,
                  .offset = {0.0f, -kind.hover},
                  .vital = true,
                  .hostile = enemy.state != EnemyState::Asleep};
    const bool flashes =
        is_flashing(moment.decor, enemy.id) && moment.decor.comfort.allows_flashes();
    figure.pose.silhouette = flashes && !kind.boss;
    if (flashes && kind.boss) figure.pose.tint = kBossHitTint;
    return figure;
}

void add_sleep_icon(Picture& picture, const EnemyKind& kind, Vec2 feet, const Moment& moment) {
    constexpr float kMsPerPixel = 20.0f;  // keeps neighbours out of phase
    picture.over.push_back({.pose = {.sprite = "sleep",
                                     .frame = AtTime{moment.ms() + feet.x * kMsPerPixel},
                                     .tint = with_opacity({}, 0.8f)},
                            .ground = feet,
                            .offset = {10.0f, kind.body.min.y + 3.0f}});
}

}  // namespace

void add_enemies(Picture& picture, const Moment& moment) {
    constexpr float kShadowPerRadius = 2.4f;
    const Box area = moment.area();

    for (const Enemy& enemy : moment.scene.enemies) {
        const Vec2 feet = moment.place_of(enemy);
        if (!in_view(area, feet)) continue;
        const EnemyKind& kind = moment.rules().enemies[enemy.kind];

        picture.standing.push_back(enemy_instance(enemy, kind, feet, moment));
        if (kind.glow != kNoGlow)
            picture.glows.push_back({feet + centre_of(kind.body), 28.0f, kind.glow, 0.7f, true});
        if (is_disguised(enemy, moment.rules())) {
            add_chest_ground(picture, feet, true);
            continue;
        }
        picture.shadows.push_back(
            {feet, shadow_width(kind.radius * kShadowPerRadius, kind.hover / 2, moment.tuning())});

        if (enemy.state == EnemyState::Warning) add_warning(picture, enemy, kind, feet);
        if (enemy.stunned)
            picture.over.push_back({{"stars", AtTime{moment.ms()}}, feet, {0.0f, kind.body.min.y}});
        if (enemy.state == EnemyState::Asleep) add_sleep_icon(picture, kind, feet, moment);
    }
}

}  // namespace gg::view
