#include "sim/runs/hordes.hpp"
#include "view/decorator.hpp"
#include "view/palette.hpp"

namespace gg::view {
namespace {

struct WorldVfxVisitor : Decorator {
    void operator()(const ProjectileBounced& event) const {
        if (!rules().projectiles[event.kind].lob) ricochet(event.position);
    }

    void operator()(const ProjectileBroke& event) const {
        const ProjectileKind& kind = rules().projectiles[event.kind];
        if (!kind.burst && kind.speed > 0.0f)
            play(kind.impact, event.position, kind.lob ? 0.0f : shot_height(), 14);
        if (kind.trap)
            throw_debris({.sprite = "crate.parts",
                          .pieces = 5,
                          .position = event.position,
                          .life_ticks = 60});
    }

    void operator()(const Exploded& event) const {
        if (event.style == BurstStyle::Fire) {
            spawn_explosion(event);
        } else if (event.style == BurstStyle::Shock) {
            play("shock", event.position, 0.0f, 14).plane = Plane::Ground;
        } else {
            shake(4.0f);
            const char* const sprite = event.style == BurstStyle::Earth ? "eruption" : "waterspout";
            play(sprite, event.position, 0.0f, 24).plane = Plane::Standing;
            spawn_dust_wave(event);
        }
    }

    void spawn_explosion(const Exploded& event) const {
        shake(7.0f);
        play("scorch", event.position, 0.0f, 900).plane = Plane::Ground;
        play("explosion", event.position, shot_height(), 23);
        decor.flashes.push_back({event.position, 84.0f, kLampLight, 18});
        throw_debris(
            {.sprite = "barrel.parts", .pieces = 5, .position = event.position, .life_ticks = 50});
        spawn_dust_wave(event);
    }

    // The dust travels as far as the explosion's damage reaches.
    void spawn_dust_wave(const Exploded& event) const {
        constexpr int kPuffs = 14;
        const float speed = event.radius / 8;
        for (int puff = 0; puff < kPuffs; ++puff)
            dust(event.position, heading(static_cast<float>(puff) * 360 / kPuffs) * speed);
    }

    void operator()(const BarrelHit& event) const { whiten(event.id); }

    void operator()(const BarrelFell& event) const { dust(event.position, {}); }

    void operator()(const WaveBegan& event) const {
        const bool is_stronger = horde_grows_stronger(scene, rules());
        decor.banner = Banner{is_stronger ? "banner.stronger_wave" : "banner.wave", event.wave};
    }

    void operator()(const RoundBegan& event) const {
        decor.banner = Banner{"banner.round", event.round};
    }

    void operator()(const GateOpened& /*event*/) const {
        // No banner is shown for a gate that is open from the start.
        if (scene.tick > 1) decor.banner = Banner{"banner.gate_open"};
    }

    void operator()(const DawnNeared& event) const {
        decor.banner = Banner{"banner.dawn", event.seconds};
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void react_to_world(const Decorator& decorator, const Event& event) {
    std::visit(WorldVfxVisitor{decorator}, event);
}

}  // namespace gg::view
