#include "view/palette.hpp"
#include "view/picture.hpp"

namespace gg::view {

void add_projectiles(Picture& picture, const Moment& moment) {
    constexpr float kGlowRadius = 13.0f;
    // A shot starts at its shooter's feet, and is not seen until it has left the barrel.
    constexpr float kHiddenFor = 24.0f;
    constexpr int kFuseWarningTicks = 30;
    const Box area = moment.area();

    for (const Projectile& shot : moment.scene.projectiles) {
        const ProjectileKind& kind = moment.rules().projectiles[shot.kind];
        const Vec2 ground = moment.place_of(shot);
        const bool in_barrel = shot.owner && !kind.spins && shot.bounces == 0 &&
                               within(ground, shot.origin, kHiddenFor);
        if (!in_view(area, ground) || in_barrel) continue;
        if (kind.trap) {
            add_crate(picture, kind.sprite, ground, shot.z, moment);
            continue;
        }

        // One that is lobbed rests on the ground, not in it.
        Figure figure{
            .pose = {.sprite = kind.sprite, .frame = Pointing{shot.velocity}, .fallback = "bullet"},
            .ground = ground,
            .offset = {0.0f, -shot.z - (kind.lob ? kind.radius + 1 : 0.0f)}};
        if (kind.spins)
            figure.pose.frame =
                AtTime{shot.velocity == Vec2{} ? 0.0f : moment.ms_after(shot.age_ticks + 1)};
        picture.shadows.push_back({ground, 2 * kind.radius + 2});
        picture.glows.push_back({ground + figure.offset, kGlowRadius, kind.glow, 1.0f, true});
        if (kind.burst && kind.life_ticks - shot.age_ticks < kFuseWarningTicks) {
            add_dashed_ring(picture, ground, kind.burst->radius, kHex, 0.0f);
            figure.pose.silhouette = shot.age_ticks / 4 % 2 == 0;
        }
        if (!shot.owner) {
            picture.threats.push_back(figure);
        } else {
            (kind.spins ? picture.standing : picture.over).push_back(figure);
        }
    }
}

}  // namespace gg::view
