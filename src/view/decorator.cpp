#include "view/decorator.hpp"

namespace gg::view {

void Decorator::shake(float pixels) const {
    decor.camera.shake = std::max(decor.camera.shake, pixels * decor.comfort.shake);
}

Vec2 Decorator::scatter(float min_length, float max_length) const {
    const Vec2 direction = heading(roll_between(decor.random, 0.0f, 360.0f));
    return direction * roll_between(decor.random, min_length, max_length);
}

Particle& Decorator::play(std::string sprite, Vec2 position, float z, int life_ticks) const {
    return decor.particles.emplace_back(Particle{.pose = {.sprite = std::move(sprite)},
                                                 .position = position,
                                                 .z = z,
                                                 .life_ticks = life_ticks});
}

void Decorator::sparkle(Vec2 position) const {
    play("sparkle", position, 6.0f, 16);
}

void Decorator::ricochet(Vec2 position) const {
    play("ricochet", position, shot_height(), 9);
}

void Decorator::hit_spark(Vec2 position, float z) const {
    play("hit", position, z, 8);
}

void Decorator::glitter(Vec2 position, Color light) const {
    decor.flashes.push_back({position, 40.0f, light, 24});
    for (int i = 0; i < 8; ++i)
        play("sparkle", position + scatter(4.0f, 16.0f), 10.0f, 20).vz = 0.5f;
}

void Decorator::dust(Vec2 position, Vec2 velocity) const {
    Particle& puff = play("puff", position, 2.0f, 16);
    puff.plane = Plane::Standing;
    puff.velocity = velocity;
    puff.vz = 0.12f;
}

void Decorator::dust_ring(Vec2 centre, float radius) const {
    for (int i = 0; i < 6; ++i) {
        const Vec2 outward = scatter(0.3f, 0.9f);
        dust(centre + normalized(outward) * radius, outward);
    }
}

void Decorator::throw_debris(const Debris& debris) const {
    for (int piece = 0; piece < debris.pieces; ++piece) {
        decor.particles.push_back({.pose = {.sprite = debris.sprite, .frame = Variant{piece}},
                                   .plane = Plane::Standing,
                                   .position = debris.position,
                                   .velocity = debris.drift + scatter(0.3f, 1.3f),
                                   .z = debris.z,
                                   .vz = roll_between(decor.random, 1.5f, 3.2f),
                                   .falls = true,
                                   .life_ticks = debris.life_ticks + piece * 6});
    }
}

void Decorator::pop_up(Popup popup) const {
    constexpr int kMergeWindowTicks = 24;
    for (Popup& earlier : decor.popups) {
        if (earlier.key != popup.key || earlier.age_ticks > kMergeWindowTicks) continue;
        popup.count += earlier.count;
        earlier = std::move(popup);
        return;
    }
    decor.popups.push_back(std::move(popup));
}

void Decorator::pop_over(PlayerIndex player, Popup popup) const {
    popup.key = fmt::format("{} {} {}", player, popup.text_id, popup.name);
    popup.position = scene.players[player].position + kAboveHat;
    pop_up(std::move(popup));
}

}  // namespace gg::view
