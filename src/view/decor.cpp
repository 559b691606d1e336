#include "view/decor.hpp"

#include "core/overloaded.hpp"
#include "sim/loot/flight.hpp"
#include "view/decorator.hpp"
#include "view/palette.hpp"

namespace gg::view {
namespace {

void move_particle(Particle& particle, const Stage& stage) {
    constexpr float kAirDrag = 0.9f;
    const Tuning::Flight& flight = stage.rules.tuning.flight;
    if (!particle.falls) {
        particle.position += particle.velocity;
        particle.velocity = particle.velocity * kAirDrag;
        particle.z += particle.vz;
        return;
    }
    step_height(particle.z, particle.vz, flight);
    if (particle.velocity == Vec2{}) return;
    const physics::Movement moved = stage.terrain.walls.move(particle.position, particle.velocity,
                                                             flight.radius, flight.wall_bounce);
    particle.position = moved.position;
    particle.velocity = shortened(moved.velocity, flight.friction);
}

void spawn_loot_trails(Decor& decor, const Scene& scene) {
    constexpr float kSparkChance = 0.08f;
    constexpr int kSparkTicks = 14;
    constexpr float kLootMiddle = 4.0f;
    for_each_waking_loot(scene, [&](const Loot& loot) {
        if (loot.motion != LootMotion::Launched || !roll_chance(decor.random, kSparkChance)) return;
        decor.particles.push_back({.pose = {.sprite = "sparkle"},
                                   .position = loot.last_position,
                                   .z = loot.z + kLootMiddle,
                                   .life_ticks = kSparkTicks});
    });
}

// Ages every item by one tick, and removes those that have expired.
template <class Item, class Predicate>
void age_all(std::vector<Item>& items, const Predicate& is_expired) {
    for (Item& item : items) ++item.age_ticks;
    std::erase_if(items, is_expired);
}

}  // namespace

Decor new_decor(const Scene& scene, const Stage& stage) {
    Decor decor{.camera = camera_on(scene, stage)};
    if (!stage.level.title.empty()) decor.banner = Banner{stage.level.title};
    return decor;
}

void react(Decor& decor, const Events& events, const Scene& scene, const Stage& stage) {
    const Decorator decorator{decor, scene, stage};
    for (const Event& event : events) {
        react_to_players(decorator, event);
        react_to_enemies(decorator, event);
        react_to_loot(decorator, event);
        react_to_world(decorator, event);
    }

    // If a player was teleported, the camera cuts to the new position instead of panning across the
    // map.
    const Camera recentred = camera_on(scene, stage);
    if (!within(recentred.centre, decor.camera.centre, kFrameSize.y / 2)) decor.camera = recentred;
}

void advance(Decor& decor, const Scene& scene, const Stage& stage) {
    constexpr std::size_t kMostParticles = 600;
    constexpr int kHitFlashTicks = 4;
    constexpr float kClimbSpeed = 1.0f;  // pixels per tick while the jetpack is on
    constexpr float kSinkSpeed = 1.5f;

    follow(decor.camera, scene, stage, decor.random);
    spawn_loot_trails(decor, scene);

    const auto has_expired = [](const auto& item) { return item.age_ticks > item.life_ticks; };
    age_all(decor.particles, has_expired);
    age_all(decor.flashes, has_expired);
    age_all(decor.popups, [](const Popup& popup) { return popup.age_ticks > kPopupTicks; });
    if (decor.particles.size() > kMostParticles) {
        decor.particles.erase(decor.particles.begin(), decor.particles.end() - kMostParticles);
    }
    for (Particle& particle : decor.particles) move_particle(particle, stage);

    for (auto& [serial, ticks] : decor.struck) ++ticks;
    std::erase_if(decor.struck, [](const std::pair<const Serial, int>& entry) {
        return entry.second > kHitFlashTicks;
    });
    for (PlayerCues& cues : decor.players) {
        for (int* ticks : {&cues.fired, &cues.hurt, &cues.died, &cues.paid, &cues.fell}) {
            *ticks = std::min(*ticks + 1, PlayerCues::kLongAgo);
        }
    }
    for (const Player& player : scene.players) {
        float& lift = decor.players[player.index].lift;
        lift = std::clamp(lift + (player.flying() ? kClimbSpeed : -kSinkSpeed), 0.0f,
                          stage.rules.tuning.jetpack.height);
    }
    if (decor.banner) ++decor.banner->age_ticks;
    ++decor.streak_age_ticks;
}

bool is_flashing(const Decor& decor, Serial id) {
    return decor.struck.contains(id);
}

float freeze_for(const Events& events) {
    constexpr float kHeavy = 0.07f;
    constexpr float kMedium = 0.04f;
    constexpr float kLight = 0.02f;

    const Overloaded duration_of{
        [&](const PlayerHurt&) { return kHeavy; },
        [&](const PhaseBegan&) { return kHeavy; },
        [&](const Exploded& event) { return event.style == BurstStyle::Fire ? kMedium : 0.0f; },
        [&](const EnemyHurt& event) { return event.cause == Cause::Shovel ? kMedium : 0.0f; },
        [&](const EnemyDied&) { return kLight; },
        [](const auto& /*other*/) { return 0.0f; }};

    float seconds = 0.0f;
    for (const Event& event : events) seconds = std::max(seconds, std::visit(duration_of, event));
    return seconds;
}

}  // namespace gg::view
