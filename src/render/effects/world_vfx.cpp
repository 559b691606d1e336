#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

struct WorldVfxVisitor : VfxSpawner {
    void operator()(const ProjectileBounced& event) const {
        if (!rules().projectiles[event.kind].lob) spawn_ricochet(event.position);
    }

    void operator()(const ProjectileBroke& event) const {
        const ProjectileKind& kind = rules().projectiles[event.kind];
        if (!kind.burst && kind.speed > 0.0f)
            spawn_sprite(kind.impact, event.position, kind.lob ? 0.0f : shot_height(), 14);
        if (kind.trap)
            spawn_debris({.sprite = "crate.parts",
                          .pieces = 5,
                          .position = event.position,
                          .life_ticks = 60});
    }

    void operator()(const Exploded& event) const {
        if (event.style == BurstStyle::Fire) {
            spawn_explosion(event);
        } else if (event.style == BurstStyle::Shock) {
            spawn_sprite("shock", event.position, 0.0f, 14).layer = DrawLayer::Ground;
        } else if (event.style == BurstStyle::Ash) {
            spawn_ash(event);
        } else if (event.style == BurstStyle::Chime) {
            spawn_chime(event);
        } else {
            shake(4.0f);
            const char* const sprite = event.style == BurstStyle::Earth ? "eruption" : "waterspout";
            spawn_sprite(sprite, event.position, 0.0f, 24).layer = DrawLayer::YSorted;
            const Color color = event.style == BurstStyle::Earth ? kBoneShade : kFoam;
            vfx.pulses.push_back({event.position, 8.0f, event.radius, 8.0f, color, 14});
            spawn_dust_wave(event);
        }
    }

    void spawn_explosion(const Exploded& event) const {
        shake(7.0f);
        spawn_sprite("scorch", event.position, 0.0f, 900).layer = DrawLayer::Ground;
        spawn_sprite("explosion", event.position, shot_height(), 23);
        vfx.flashes.push_back({event.position, 84.0f, kLampLight, 18});
        spawn_debris(
            {.sprite = "barrel.parts", .pieces = 5, .position = event.position, .life_ticks = 50});
        spawn_dust_wave(event);
    }

    // The puffs slow down, and come to rest spread over the burst's whole area.
    void spawn_ash(const Exploded& event) const {
        constexpr int kPuffs = 22;
        constexpr float kDriftTicks = 10.0f;
        shake(3.0f);
        vfx.pulses.push_back({event.position, 10.0f, event.radius, 4.0f, kMoonlit, 16});
        for (int puff = 0; puff < kPuffs; ++puff) {
            const auto number = static_cast<float>(puff);
            const float reach = 0.9f * event.radius * std::sqrt((number + 0.5f) / kPuffs);
            Particle& ash = spawn_sprite("ash", event.position, 6.0f, 36 + puff % 4 * 4);
            ash.layer = DrawLayer::YSorted;
            ash.velocity = unit_vector(kGoldenAngle * number) * (reach / kDriftTicks);
            ash.vz = 0.15f;
        }
    }

    void spawn_chime(const Exploded& event) const {
        constexpr int kRings = 3;
        constexpr int kTicksBetweenRings = 4;
        shake(2.0f);
        for (int ring = 0; ring < kRings; ++ring) {
            vfx.pulses.push_back({.position = event.position,
                                  .from_radius = 6.0f,
                                  .to_radius = event.radius,
                                  .color = ring == 0 ? kFlame : kAmber,
                                  .life_ticks = 16,
                                  .age_ticks = -ring * kTicksBetweenRings});
        }
    }

    // The dust travels as far as the explosion's damage reaches.
    void spawn_dust_wave(const Exploded& event) const {
        constexpr int kPuffs = 14;
        const float speed = event.radius / 8;
        for (int puff = 0; puff < kPuffs; ++puff)
            spawn_dust(event.position,
                       unit_vector(static_cast<float>(puff) * 360 / kPuffs) * speed);
    }

    void operator()(const BarrelHit& event) const { start_hit_flash(event.id); }

    void operator()(const BarrelFell& event) const { spawn_dust(event.position, {}); }

    void operator()(const WaveBegan& event) const {
        const Endless& endless = rules().modes.endless;
        const char* id = endless.is_stronger(event.wave) ? "banner.stronger_wave" : "banner.wave";
        if (!endless.wares.empty())
            id = endless.has_free_relic(event.wave) ? "banner.wave" : "banner.shop_wave";
        vfx.banner = Banner{id, event.wave};
    }

    void operator()(const RoundBegan& event) const {
        vfx.banner = Banner{"banner.round", event.round};
    }

    void operator()(const GateOpened& /*event*/) const {
        // No banner is shown for a gate that is open from the start.
        // If tombs rise, their announcement says so instead.
        if (scene.gate_opened_at.value_or(scene.tick) > 1 && scene.tombs.empty())
            vfx.banner = Banner{"banner.gate_open"};
    }

    void operator()(const DawnNeared& event) const {
        vfx.banner = Banner{"banner.dawn", event.seconds};
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_world_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(WorldVfxVisitor{spawner}, event);
}

}  // namespace gg::render
