#include "view/picture.hpp"

#include "view/palette.hpp"

namespace gg::view {
namespace {

void add_particles(Picture& picture, const Moment& moment) {
    constexpr float kFadeTicks = 16.0f;
    constexpr float kDebrisShadow = 6.0f;
    const Box area = moment.area();

    for (const Particle& particle : moment.decor.particles) {
        if (!in_view(area, particle.position)) continue;
        Figure figure{.pose = particle.pose,
                      .ground = particle.position - particle.velocity * (1.0f - moment.between),
                      .offset = {0.0f, -particle.z},
                      .bright = false};
        if (auto* const time = std::get_if<AtTime>(&figure.pose.frame)) {
            time->ms = moment.ms_after(particle.age_ticks);
        }
        if (particle.falls || particle.plane == Plane::Ground) {
            const auto left = static_cast<float>(particle.life_ticks - particle.age_ticks);
            figure.pose.tint = with_opacity(figure.pose.tint, left / kFadeTicks);
        }
        if (particle.falls && particle.z > 0.0f) {
            picture.shadows.push_back(
                {figure.ground, shadow_width(kDebrisShadow, particle.z, moment.tuning())});
        }
        const std::array planes{&picture.ground, &picture.standing, &picture.over};
        planes[static_cast<std::size_t>(particle.plane)]->push_back(std::move(figure));
    }
    for (const Flash& flash : moment.decor.flashes) {
        const float spent =
            static_cast<float>(flash.age_ticks) / static_cast<float>(flash.life_ticks + 1);
        picture.glows.push_back({flash.position, flash.radius, flash.color, 1.0f - spent});
    }
}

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

}  // namespace

Box Moment::area() const {
    const Vec2 corner = frame_corner(decor.camera, scene, between) + decor.camera.jolt;
    return {corner, corner + kFrameSize};
}

Picture compose(const Moment& moment) {
    Picture picture;
    add_hazards(picture, moment);
    add_props(picture, moment);
    add_loot(picture, moment);
    add_enemies(picture, moment);
    add_players(picture, moment);
    add_projectiles(picture, moment);
    add_particles(picture, moment);
    std::stable_sort(picture.standing.begin(), picture.standing.end(),
                     [](const Figure& a, const Figure& b) { return a.ground.y < b.ground.y; });
    return picture;
}

bool in_view(const Box& area, Vec2 point) {
    constexpr float kTallest = 96.0f;
    return contains(grown(area, kTallest), point);
}

float shadow_width(float base, float z, const Tuning& tuning) {
    return base / (1.0f + z / tuning.flight.shadow_halving_height);
}

Pose facing_pose(std::string_view look, std::string_view action, Vec2 direction, FramePick frame) {
    // The side view is the most telling, so it gets more than its quarter of the circle.
    constexpr float kSideBias = 1.4f;
    std::string_view facing = "side";
    if (std::abs(direction.y) > std::abs(direction.x) * kSideBias)
        facing = direction.y < 0 ? "up" : "down";
    return {.sprite = fmt::format("{}.{}.{}", look, action, facing),
            .frame = frame,
            .flipped = facing == "side" && direction.x < 0.0f,
            .fallback = std::string(look)};
}

void add_dashed_ring(Picture& picture, Vec2 centre, float radius, Color color, float turn_degrees) {
    constexpr int kDashes = 24;
    constexpr float kDashDegrees = 360.0f / kDashes;
    for (int dash = 0; dash < kDashes; ++dash) {
        const float start = turn_degrees + kDashDegrees * static_cast<float>(dash);
        picture.ground_marks.push_back({{centre + heading(start) * radius,
                                         centre + heading(start + kDashDegrees / 3) * radius},
                                        color});
    }
}

float flickering(float ms, float amount, Vec2 seed) {
    // Two waves whose periods never line up, in radians a millisecond.
    constexpr float kSlow = 0.0071f;
    constexpr float kQuick = 0.0193f;
    constexpr float kDepth = 0.15f;
    return 1.0f +
           amount * kDepth * (std::sin(ms * kSlow + seed.x) + std::sin(ms * kQuick + seed.y));
}

}  // namespace gg::view
