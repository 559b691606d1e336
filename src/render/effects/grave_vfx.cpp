#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

struct GraveVfxVisitor : VfxSpawner {
    // The earth lands on the right, where the sprites have their mound.
    void operator()(const GraveDug& event) const {
        shake(1.0f);
        spawn_dust(event.position, random_offset(0.2f, 0.6f));
        spawn_debris({.sprite = "earth",
                      .pieces = 5,
                      .position = event.position,
                      .z = 4.0f,
                      .drift = {0.9f, 0.0f},
                      .life_ticks = 34});
    }

    void operator()(const GraveOpened& event) const {
        shake(3.0f);
        spawn_dust_ring(event.position, 12.0f);
        spawn_debris(
            {.sprite = "earth", .pieces = 8, .position = event.position, .life_ticks = 40});
        vfx.flashes.push_back({event.position, 50.0f, kLampLight, 40});
    }

    void operator()(const EnemyDied& event) const {
        constexpr float kMargin = 8.0f;
        constexpr int kSinkTicks = 26;
        if (event.cause != Cause::Fall) return;
        const GraveTuning& tuning = rules().tuning.grave;
        const Vec2 half_size{tuning.half_width + kMargin, tuning.half_height + kMargin};
        for (const Grave& grave : scene.graves) {
            if (grave.state != GraveState::Filled ||
                !contains(box_around(grave.position, half_size), event.position))
                continue;
            vfx.sinking.push_back({event.kind, event.position, grave.position, kSinkTicks});
            return;
        }
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_grave_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(GraveVfxVisitor{spawner}, event);
}

}  // namespace gg::render
