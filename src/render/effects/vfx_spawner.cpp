#include "render/effects/vfx_spawner.hpp"

namespace gg::render {

void VfxSpawner::shake(float pixels) const {
    if (may_shake) vfx.camera.shake = std::max(vfx.camera.shake, pixels * vfx.comfort.shake);
}

bool VfxSpawner::has_room_for_impact() const {
    constexpr float kMaxImpacts = 8.0f;
    if (vfx.recent_impacts >= kMaxImpacts) return false;
    vfx.recent_impacts += 1.0f;
    return true;
}

Vec2 VfxSpawner::random_offset(float min_length, float max_length) const {
    const Vec2 direction = unit_vector(roll_between(vfx.rng, 0.0f, 360.0f));
    return direction * roll_between(vfx.rng, min_length, max_length);
}

Particle& VfxSpawner::spawn_sprite(std::string sprite, Vec2 position, float z,
                                   int life_ticks) const {
    return vfx.particles.emplace_back(Particle{.pose = {.sprite = std::move(sprite)},
                                               .position = position,
                                               .z = z,
                                               .life_ticks = life_ticks});
}

void VfxSpawner::spawn_sparkle(Vec2 position) const {
    spawn_sprite("sparkle", position, 6.0f, 16);
}

void VfxSpawner::spawn_ricochet(Vec2 position) const {
    spawn_sprite("ricochet", position, shot_height(), 9);
}

void VfxSpawner::spawn_hit_spark(Vec2 position, float z) const {
    spawn_sprite("hit", position, z, 8);
}

void VfxSpawner::spawn_glitter(Vec2 position, Color light) const {
    vfx.flashes.push_back({position, 40.0f, light, 24});
    for (int i = 0; i < 8; ++i)
        spawn_sprite("sparkle", position + random_offset(4.0f, 16.0f), 10.0f, 20).vz = 0.5f;
}

void VfxSpawner::spawn_dust(Vec2 position, Vec2 velocity) const {
    Particle& puff = spawn_sprite("puff", position, 2.0f, 16);
    puff.layer = DrawLayer::YSorted;
    puff.velocity = velocity;
    puff.vz = 0.12f;
}

void VfxSpawner::spawn_dust_ring(Vec2 centre, float radius) const {
    for (int i = 0; i < 6; ++i) {
        const Vec2 outward = random_offset(0.3f, 0.9f);
        spawn_dust(centre + normalized(outward) * radius, outward);
    }
}

void VfxSpawner::spawn_debris(const Debris& debris) const {
    for (int piece = 0; piece < debris.pieces; ++piece) {
        vfx.particles.push_back({.pose = {.sprite = debris.sprite, .frame = AtIndex{piece}},
                                 .debris_of = debris.enemy,
                                 .layer = DrawLayer::YSorted,
                                 .position = debris.position,
                                 .velocity = debris.drift + random_offset(0.3f, 1.3f),
                                 .z = debris.z,
                                 .vz = roll_between(vfx.rng, 1.5f, 3.2f),
                                 .has_gravity = true,
                                 .life_ticks = debris.life_ticks + piece * 6});
    }
}

void VfxSpawner::add_popup(Popup popup) const {
    constexpr int kMergeWindowTicks = 24;
    for (Popup& earlier : vfx.popups) {
        const bool is_same = earlier.owner == popup.owner && earlier.item == popup.item &&
                             earlier.text_id == popup.text_id;
        if (!is_same || earlier.age_ticks > kMergeWindowTicks) continue;
        popup.count += earlier.count;
        earlier = popup;
        return;
    }
    vfx.popups.push_back(popup);
}

void VfxSpawner::add_player_popup(PlayerIndex player, Popup popup) const {
    popup.owner = player;
    popup.position = scene.players[player].position + kAboveHat;
    add_popup(popup);
}

}  // namespace gg::render
