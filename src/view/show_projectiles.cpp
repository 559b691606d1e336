#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {

namespace {

void add_cloud(Picture& picture, const Projectile& shot, const ProjectileKind& kind, float radius,
               const Moment& moment) {
    constexpr int kPuffs = 9;
    constexpr float kFadeTicks = 30.0f;
    constexpr float kDegreesPerMs = 0.012f;
    const float opacity =
        std::min(1.0f, static_cast<float>(kind.life_ticks - shot.age_ticks) / kFadeTicks);
    add_dashed_ring(picture, shot.position, radius, with_opacity(shot.owner ? kRot : kHex, opacity),
                    0.0f);
    picture.glows.push_back({shot.position, radius, kind.glow, opacity});
    for (int puff = 0; puff < kPuffs; ++puff) {
        const auto number = static_cast<float>(puff);
        const Vec2 offset = heading(kGoldenAngle * number + moment.ms() * kDegreesPerMs) *
                            std::sqrt(number / kPuffs);
        picture.ground.push_back({{.sprite = kind.sprite,
                                   .frame = AtTime{moment.ms() + number * 170},
                                   .tint = with_opacity({}, opacity / 2)},
                                  shot.position + offset * (radius * 0.8f)});
    }
}

// Adds a cloud, or the target marker of an enemy's attack. A relic's burst is too brief to draw.
void add_stationary_projectile(Picture& picture, const Projectile& shot, const ProjectileKind& kind,
                               const Moment& moment) {
    constexpr float kShardsRing = 16.0f;
    if (kind.aura) {
        add_cloud(picture, shot, kind, kind.aura->radius, moment);
    } else if (!shot.owner) {
        picture.ground.push_back({{kind.sprite, AtTime{moment.ms()}}, shot.position});
        add_danger_ring(picture, shot.position, kind.burst ? kind.burst->radius : kShardsRing,
                        fraction(shot.age_ticks, kind.life_ticks));
    }
}

void add_flying_projectile(Picture& picture, const Projectile& shot, const ProjectileKind& kind,
                           const Moment& moment) {
    constexpr float kGlowRadius = 13.0f;
    constexpr int kFuseWarningTicks = 30;
    const Vec2 ground = moment.place_of(shot);

    // A lobbed projectile is raised by its radius, so that it rests on the ground instead of
    // sinking in.
    Figure figure{
        .pose = {.sprite = kind.sprite, .frame = Pointing{shot.velocity}, .fallback = "bullet"},
        .ground = ground,
        .offset = {0.0f, -shot.z - (kind.lob ? kind.radius + 1 : 0.0f)}};
    if (kind.spins)
        figure.pose.frame =
            AtTime{shot.velocity == Vec2{} ? 0.0f : moment.ms_after(shot.age_ticks + 1)};
    picture.shadows.push_back({ground, 2 * kind.radius + 2});
    picture.glows.push_back({ground + figure.offset, kGlowRadius, kind.glow, 1.0f, true});
    if (kind.burst && kind.burst->style == BurstStyle::Fire &&
        kind.life_ticks - shot.age_ticks < kFuseWarningTicks) {
        add_dashed_ring(picture, ground, kind.burst->radius, kHex, 0.0f);
        const bool has_fuse = kind.life_ticks > 2 * kFuseWarningTicks;
        figure.pose.silhouette = has_fuse && shot.age_ticks / 4 % 2 == 0;
    }
    if (!shot.owner) {
        picture.threats.push_back(figure);
    } else {
        (kind.spins ? picture.standing : picture.over).push_back(figure);
    }
}

}  // namespace

void add_projectiles(Picture& picture, const Moment& moment) {
    // A shot starts at the shooter's feet, and is hidden until it has left the gun's barrel.
    constexpr float kHiddenDistance = 24.0f;
    const Box area = moment.area();

    for (const Projectile& shot : moment.scene.projectiles) {
        const ProjectileKind& kind = moment.rules().projectiles[shot.kind];
        const Vec2 ground = moment.place_of(shot);
        const bool in_barrel = shot.owner && kind.speed > 0.0f && !kind.spins &&
                               shot.bounces == 0 && within(ground, shot.origin, kHiddenDistance);
        if (!in_view(area, ground) || in_barrel) continue;
        if (kind.trap) {
            add_crate(picture, kind.sprite, ground, shot.z, moment);
        } else if (kind.speed == 0.0f && !kind.lob && !kind.orbit) {
            add_stationary_projectile(picture, shot, kind, moment);
        } else {
            add_flying_projectile(picture, shot, kind, moment);
        }
    }
}

}  // namespace gg::view
