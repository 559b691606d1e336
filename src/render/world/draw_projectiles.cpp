#include "render/draw_list.hpp"
#include "render/palette.hpp"

namespace gg::render {

namespace {

// Adds an aura, or the target marker of an enemy's attack. A relic's burst is too brief to draw.
void add_stationary_projectile(DrawList& list, const Projectile& shot, const ProjectileKind& kind,
                               const RenderState& state) {
    constexpr float kShardsRing = 16.0f;
    if (kind.aura) {
        add_aura(list, shot, state);
    } else if (!shot.owner) {
        list.ground.push_back({{kind.sprite, AtTime{state.time_ms()}}, shot.position});
        list.danger_zones.push_back({shot.position, kind.burst ? kind.burst->radius : kShardsRing,
                                     fraction(shot.age_ticks, kind.life_ticks)});
    }
}

void add_flying_projectile(DrawList& list, const Projectile& shot, const ProjectileKind& kind,
                           const RenderState& state) {
    constexpr float kGlowRadius = 13.0f;
    constexpr int kFuseWarningTicks = 30;
    const Vec2 ground = state.position_of(shot);

    // A lobbed projectile is raised by its radius, so that it rests on the ground instead of
    // sinking in.
    SpriteInstance instance{
        .pose = {.sprite = kind.sprite, .frame = AtDirection{shot.velocity}, .fallback = "bullet"},
        .ground = ground,
        .offset = {0.0f, -shot.z - (kind.lob ? kind.radius + 1 : 0.0f)}};
    if (kind.spins)
        instance.pose.frame =
            AtTime{shot.velocity == Vec2{} ? 0.0f : state.ms_since(shot.age_ticks + 1)};
    list.shadows.push_back({ground, 2 * kind.radius + 2});
    list.glows.push_back({ground + instance.offset, kGlowRadius, kind.glow, 1.0f, true});
    if (kind.burst && kind.burst->style == BurstStyle::Fire &&
        kind.life_ticks - shot.age_ticks < kFuseWarningTicks) {
        add_dashed_ring(list, ground, kind.burst->radius, kHex, 0.0f);
        const bool has_fuse = kind.life_ticks > 2 * kFuseWarningTicks;
        instance.pose.flashing = has_fuse && shot.age_ticks / 4 % 2 == 0;
    }
    if (!shot.owner) {
        list.threats.push_back(instance);
    } else {
        (kind.spins ? list.y_sorted : list.overlay).push_back(instance);
    }
}

}  // namespace

void add_projectiles(DrawList& list, const RenderState& state) {
    // A shot starts at the shooter's feet, and is hidden until it has left the gun's barrel.
    constexpr float kHiddenDistance = 24.0f;
    const Box area = state.visible_area();

    for (const Projectile& shot : state.scene.projectiles) {
        const ProjectileKind& kind = state.rules().projectiles[shot.kind];
        const Vec2 ground = state.position_of(shot);
        const bool in_barrel = shot.owner && kind.speed > 0.0f && !kind.spins &&
                               shot.bounces == 0 && within(ground, shot.origin, kHiddenDistance);
        if (!in_view(area, ground) || in_barrel) continue;
        if (kind.trap) {
            add_crate(list, kind.sprite, ground, shot.z, state);
        } else if (kind.speed == 0.0f && !kind.lob && !kind.orbit) {
            add_stationary_projectile(list, shot, kind, state);
        } else {
            add_flying_projectile(list, shot, kind, state);
        }
    }
}

}  // namespace gg::render
