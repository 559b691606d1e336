#include "render/effects/vfx_state.hpp"

#include "core/overloaded.hpp"
#include "render/effects/boss_vfx.hpp"
#include "render/effects/heap.hpp"
#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"
#include "sim/loot/flight.hpp"

namespace gg::render {
namespace {

void move_particle(Particle& particle, const LevelContext& context) {
    constexpr float kAirDrag = 0.9f;
    const FlightTuning& flight = context.rules.tuning.flight;
    if (!particle.has_gravity) {
        particle.position += particle.velocity;
        particle.velocity = particle.velocity * kAirDrag;
        particle.z += particle.vz;
        return;
    }
    step_height(particle.z, particle.vz, flight);
    if (particle.velocity == Vec2{}) return;
    const physics::MoveResult moved = context.terrain.walls.move(
        particle.position, particle.velocity, flight.radius, flight.wall_bounce);
    particle.position = moved.position;
    particle.velocity = reduce_length(moved.velocity, flight.friction);
}

// A grave good leaves a trail in its own colour, so that the eye can follow it through a volley.
void spawn_good_trail(VfxState& vfx, const Loot& good, Color color) {
    constexpr int kTrailTicks = 13;
    constexpr float kGoodMiddle = 8.0f;
    if (good.position == good.last_position) return;
    vfx.particles.push_back({.pose = {.sprite = "trail", .tint = color},
                             .position = good.last_position,
                             .z = good.z + kGoodMiddle,
                             .life_ticks = kTrailTicks});
}

void spawn_loot_trails(VfxState& vfx, const Scene& scene, const Rules& rules) {
    constexpr float kSparkChance = 0.08f;
    constexpr int kMaxSparks = 2;  // in one tick; more would merge into a white patch
    constexpr int kSparkTicks = 14;
    constexpr float kLootMiddle = 4.0f;
    int sparks = 0;
    for_each_awake_loot(scene, [&](const Loot& loot) {
        if (loot.motion != LootMotion::Launched) return;
        if (const ItemKind& item = rules.items[loot.stack.item]; item.good)
            spawn_good_trail(vfx, loot, item.color);
        if (!roll_chance(vfx.rng, kSparkChance) || ++sparks > kMaxSparks) return;
        vfx.particles.push_back({.pose = {.sprite = "sparkle"},
                                 .position = loot.last_position,
                                 .z = loot.z + kLootMiddle,
                                 .life_ticks = kSparkTicks});
    });
}

// A wave of gold throws sparks up from its crest.
void spawn_wave_spray(const VfxSpawner& spawner) {
    constexpr int kSparksPerTick = 3;
    constexpr std::array kColors{kGold, kFlame, kAmber};
    const ShockwaveTuning& tuning = spawner.rules().tuning.wave;
    Random& rng = spawner.vfx.rng;
    for (const Shockwave& wave : spawner.scene.shockwaves) {
        if (wave.tier != VolleyTier::Wave) continue;
        for (int spark = 0; spark < kSparksPerTick; ++spark) {
            const Vec2 outward =
                rotated(wave.direction, roll_between(rng, -0.5f, 0.5f) *
                                            arc_degrees_of(wave, spawner.rules().tuning));
            const Vec2 position = wave.origin + outward * wave.radius;
            if (!spawner.context.terrain.walls.is_line_clear(wave.origin, position)) continue;
            Particle& spray = spawner.spawn_sprite("sparkle", position, 16.0f, 17);
            spray.pose.tint = kColors[spark % kColors.size()];
            spray.velocity = outward * (tuning.speed * roll_between(rng, 0.3f, 1.2f));
            spray.vz = roll_between(rng, 1.0f, 3.0f);
        }
    }
}

// Online, other players fight far away, and that must not shake this screen.
bool is_felt_at(const Camera& camera, Vec2 position) {
    constexpr Vec2 kReach = kFrameSize / 2 + Vec2{32.0f, 32.0f};
    return camera.local_seats.all() || contains(box_around(camera.centre, kReach), position);
}

// What a player does or suffers shakes only that player's own screen.
bool is_felt(const Camera& camera, const Event& event) {
    if (camera.local_seats.all()) return true;
    const auto check = [&](const auto& each) -> bool {
        if constexpr (requires { PlayerIndex{each.player}; }) {
            return each.player >= 0 && each.player < kMaxPlayers && camera.local_seats[each.player];
        } else if constexpr (requires { Vec2{each.position}; }) {
            return is_felt_at(camera, each.position);
        } else {
            return true;
        }
    };
    return std::visit(check, event);
}

// Dust hides the change from the open grave to the filled one.
void spawn_burial_dust(const VfxSpawner& spawner) {
    for (const SinkingEnemy& enemy : spawner.vfx.sinking) {
        if (enemy.age_ticks != enemy.life_ticks) continue;
        if (is_felt_at(spawner.vfx.camera, enemy.grave)) spawner.shake(2.0f);
        spawner.spawn_dust_ring(enemy.grave, 8.0f);
        spawner.spawn_debris(
            {.sprite = "clod", .pieces = 6, .position = enemy.grave, .life_ticks = 30});
    }
}

// Returns true if there is enough round the player to make them hard to find.
bool is_in_clutter(const Player& player, const Scene& scene) {
    constexpr float kReach = 56.0f;
    constexpr int kClutter = 24;
    constexpr int kEnemyWeight = 4;
    constexpr int kFireWeight = 4;
    const auto is_near = [&](const auto& thing) {
        return within(thing.position, player.position, kReach);
    };
    // Much of a horde may be farther away, and still fill the frame.
    constexpr float kHordeReach = 200.0f;
    constexpr int kHorde = 60;
    int horde = 0;
    int clutter = 0;
    for (const Enemy& enemy : scene.enemies) {
        if (within(enemy.position, player.position, kHordeReach)) ++horde;
        if (is_near(enemy)) clutter += kEnemyWeight;
    }
    for (const Slick& slick : scene.slicks) {
        if (slick.lit_at && is_near(slick)) clutter += kFireWeight;
    }
    for_each_awake_loot(scene, [&](const Loot& loot) {
        if (is_near(loot)) ++clutter;
    });
    return clutter >= kClutter || horde >= kHorde;
}

// The highlight fades slowly, so that it does not flicker as the fight ebbs.
void update_highlight(PlayerAnimState& anim, const Player& player, const Scene& scene) {
    constexpr float kRise = 0.2f;
    constexpr float kFall = 0.025f;
    if (!player.alive() || player.falling) {
        anim.highlight = 0.0f;
        return;
    }
    anim.highlight =
        std::clamp(anim.highlight + (is_in_clutter(player, scene) ? kRise : -kFall), 0.0f, 1.0f);
}

// Ages every item by one tick, and removes those that have expired.
template <class Item, class Predicate>
void age_all(std::vector<Item>& items, const Predicate& is_expired) {
    for (Item& item : items) ++item.age_ticks;
    std::erase_if(items, is_expired);
}

}  // namespace

VfxState make_vfx_state(const Scene& scene, const LevelContext& context, LocalSeats local) {
    VfxState vfx{.camera = camera_on_players(scene, context, local)};
    if (!context.level.title.empty()) vfx.banner = Banner{context.level.title};
    remember_barricades(vfx, scene);
    return vfx;
}

void spawn_vfx(VfxState& vfx, const Events& events, const Scene& scene,
               const LevelContext& context) {
    remember_barricades(vfx, scene);
    for (const Event& event : events) {
        const VfxSpawner spawner{vfx, scene, context, is_felt(vfx.camera, event)};
        spawn_player_vfx(spawner, event);
        spawn_enemy_vfx(spawner, event);
        spawn_boss_vfx(spawner, event);
        spawn_loot_vfx(spawner, event);
        spawn_pile_vfx(spawner, event);
        spawn_grave_vfx(spawner, event);
        spawn_world_vfx(spawner, event);
        spawn_wiring_vfx(spawner, event);
        spawn_job_vfx(spawner, event);
    }
    cut_to_distant_players(vfx.camera, scene, context);
}

void update_vfx(VfxState& vfx, const Scene& scene, const LevelContext& context) {
    constexpr std::size_t kMaxParticles = 600;
    constexpr float kClimbSpeed = 1.0f;  // pixels per tick while the jetpack is on
    constexpr float kSinkSpeed = 1.5f;
    constexpr float kImpactsPerTick = 0.7f;

    update_camera(vfx.camera, scene, context, vfx.rng);
    spawn_loot_trails(vfx, scene, context.rules);
    update_boss_vfx({vfx, scene, context});
    spawn_wave_spray({vfx, scene, context});
    spawn_burial_dust({vfx, scene, context});
    update_job_vfx({vfx, scene, context});

    const auto has_expired = [](const auto& item) { return item.age_ticks > item.life_ticks; };
    age_all(vfx.particles, has_expired);
    age_all(vfx.flashes, has_expired);
    age_all(vfx.pulses, has_expired);
    age_all(vfx.sinking, has_expired);
    age_all(vfx.popups, [](const Popup& popup) { return popup.age_ticks > kPopupTicks; });
    if (vfx.particles.size() > kMaxParticles) {
        vfx.particles.erase(vfx.particles.begin(), vfx.particles.end() - kMaxParticles);
    }
    for (Particle& particle : vfx.particles) move_particle(particle, context);

    vfx.hit_flashes.update();
    vfx.recent_impacts = std::max(0.0f, vfx.recent_impacts - kImpactsPerTick);
    for (PlayerAnimState& anim : vfx.players) {
        for (int* ticks : {&anim.since_fired, &anim.since_hurt, &anim.since_died, &anim.since_paid,
                           &anim.since_fell, &anim.since_tier, &anim.since_marked}) {
            *ticks = std::min(*ticks + 1, PlayerAnimState::kLongAgo);
        }
    }
    for (const Player& player : scene.players) {
        update_highlight(vfx.players[player.index], player, scene);
        update_heap(vfx.players[player.index].heap, player, scene, context);
        float& hover_height = vfx.players[player.index].hover_height;
        hover_height = std::clamp(hover_height + (player.flying() ? kClimbSpeed : -kSinkSpeed),
                                  0.0f, context.rules.tuning.jetpack.height);
    }
    if (vfx.banner) ++vfx.banner->age_ticks;
    ++vfx.streak_age_ticks;
}

bool is_flashing(const VfxState& vfx, Serial id) {
    return vfx.hit_flashes.is_lit(id);
}

float hit_stop_seconds(const Events& events) {
    constexpr float kGeyser = 0.22f;
    constexpr float kHeavy = 0.07f;
    constexpr float kMedium = 0.04f;
    constexpr float kLight = 0.02f;

    const Overloaded duration_of{
        [&](const PlayerHurt&) { return kHeavy; },
        [&](const GeyserBegan&) { return kGeyser; },
        [&](const PhaseBegan&) { return kHeavy; },
        [&](const Exploded& event) { return event.style == BurstStyle::Fire ? kMedium : 0.0f; },
        [&](const EnemyHurt& event) { return event.cause == Cause::Shovel ? kMedium : 0.0f; },
        [&](const EnemyDied&) { return kLight; },
        [](const auto& /*other*/) { return 0.0f; }};

    float seconds = 0.0f;
    for (const Event& event : events) seconds = std::max(seconds, std::visit(duration_of, event));
    return seconds;
}

}  // namespace gg::render
