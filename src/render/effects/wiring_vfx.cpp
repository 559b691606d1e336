#include <algorithm>

#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

// Returns how many puffs or heaps of debris suit a door or a barricade of this size.
int bursts_for(const Box& area) {
    constexpr float kPxPerBurst = 12.0f;
    constexpr float kMaxBursts = 10.0f;
    const Vec2 size = size_of(area);
    return static_cast<int>(std::clamp(std::max(size.x, size.y) / kPxPerBurst, 1.0f, kMaxBursts));
}

// Returns one of `count` points that are spread evenly along the box's longer axis.
Vec2 point_along(const Box& area, int index, int count) {
    const float share = (static_cast<float>(index) + 0.5f) / static_cast<float>(count);
    const Vec2 diagonal = lerp(area.min, area.max, share);
    return size_of(area).x >= size_of(area).y ? Vec2{diagonal.x, centre_of(area).y}
                                              : Vec2{centre_of(area).x, diagonal.y};
}

struct WiringVfxVisitor : VfxSpawner {
    void operator()(const SwitchToggled& event) const {
        const Color color = event.on ? kRot : kAmber;
        spawn_hit_spark(event.position, 14.0f);
        vfx.flashes.push_back({event.position, 44.0f, color, 18});
        vfx.pulses.push_back({event.position - Vec2{0.0f, 12.0f}, 8.0f, 26.0f, 2.0f, color, 14});
        if (event.by_loot) shake(2.0f);
    }

    void operator()(const SwitchMissed& event) const {
        if (vfx.hit_flashes.start(event.id)) spawn_ricochet(event.position);
    }

    void operator()(const PlateChanged& event) const {
        if (!event.on) return;
        spawn_dust_ring(event.position, 9.0f);
        vfx.flashes.push_back({event.position, 36.0f, kRot, 14});
    }

    void operator()(const GoldLaid& event) const { spawn_glitter(event.position, kGold); }

    void operator()(const DoorOpened& event) const { spawn_door_dust(event.id, 1.5f); }

    void operator()(const DoorClosed& event) const { spawn_door_dust(event.id, 4.0f); }

    // A door that is out of sight does not shake the picture.
    void spawn_door_dust(Serial id, float shake_px) const {
        const auto door = std::find_if(scene.doors.begin(), scene.doors.end(),
                                       [id](const Door& each) { return each.id == id; });
        if (door == scene.doors.end() ||
            !overlap(door->area, box_around(vfx.camera.centre, kFrameSize / 2)))
            return;
        shake(shake_px);
        spawn_dust_along(door->area);
    }

    void spawn_dust_along(const Box& area) const {
        const Vec2 outward = size_of(area).x >= size_of(area).y ? Vec2{0, 1} : Vec2{1, 0};
        const int count = bursts_for(area);
        for (int index = 0; index < count; ++index) {
            for (const Vec2 side : {outward, -outward}) {
                spawn_dust(point_along(area, index, count) + side * 6.0f,
                           side * 0.6f + random_offset(0.1f, 0.4f));
            }
        }
    }

    // The key rises out of the lock, and the lock falls to the floor.
    void operator()(const DoorUnlocked& event) const {
        constexpr float kLockHeight = 12.0f;
        const ItemKind& key = rules().items[event.item];
        spawn_glitter(event.position, key.color);
        spawn_debris({.sprite = "padlock",
                      .position = event.position + Vec2{0.0f, 6.0f},
                      .z = kLockHeight,
                      .life_ticks = 50});
        vfx.particles.back().pose.tint = key.color;
        spawn_rising_item(event.item, event.position, kLockHeight);
    }

    void spawn_rising_item(ItemId item, Vec2 position, float z) const {
        const std::string& sprite = rules().items[item].sprite;
        if (!sprite.empty()) spawn_sprite(sprite, position, z, 30).vz = 0.6f;
    }

    // A refused door rattles its lock.
    void operator()(const UseRefused& event) const { start_hit_flash(event.id); }

    void operator()(const ObjectAppeared& event) const {
        if (!has_room_for_impact()) return;
        spawn_sprite("poof", event.position, 8.0f, 20);
        spawn_dust_ring(event.position, 8.0f);
    }

    void operator()(const NpcGave& event) const {
        const Vec2 player = scene.players[event.player].position;
        spawn_glitter(player, rules().items[event.item].color);
        spawn_rising_item(event.item, player, 30.0f);
    }

    void operator()(const NpcTook& event) const {
        spawn_rising_item(event.item, event.position, 30.0f);
    }

    void operator()(const BreakableHit& event) const {
        const auto found = vfx.barricades.find(event.id);
        if (found == vfx.barricades.end()) return;
        const KnownBarricade& barricade = found->second;
        const bool flashes = vfx.hit_flashes.start(event.id);
        if (!flashes && !event.smashed) return;

        const int count = event.smashed ? bursts_for(barricade.area) : 1;
        for (int index = 0; index < count; ++index) {
            spawn_debris({.sprite = barricade.debris,
                          .pieces = event.smashed ? 4 : 2,
                          .position = point_along(barricade.area, index, count) -
                                      event.direction * (event.smashed ? 0.0f : 12.0f),
                          .z = shot_height(),
                          .drift = event.direction * (event.smashed ? 0.7f : -0.5f),
                          .life_ticks = event.smashed ? 90 : 24});
        }
        if (!event.smashed) return;
        shake(4.0f);
        spawn_dust_along(barricade.area);
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void remember_barricades(VfxState& vfx, const Scene& scene) {
    for (const Breakable& breakable : scene.breakables) {
        if (breakable.solid && !vfx.barricades.contains(breakable.id))
            vfx.barricades[breakable.id] = {*breakable.solid, breakable.look + ".parts"};
    }
}

void spawn_wiring_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(WiringVfxVisitor{spawner}, event);
}

}  // namespace gg::render
