#include "render/effects/job_vfx.hpp"

#include <algorithm>
#include <utility>

#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

constexpr int kShortNewsTicks = 3 * kTicksPerSecond;
constexpr int kLongNewsTicks = 5 * kTicksPerSecond;

struct JobVfxVisitor : VfxSpawner {
    // Urgent news makes whatever was waiting out of date.
    void announce_now(const News& news, int ticks) const {
        vfx.job.announcements.assign(1, {news, ticks});
    }

    void operator()(const JobChosen& event) const {
        const Vec2 paper = event.position - Vec2{0.0f, 18.0f};
        shake(1.0f);
        spawn_glitter(event.position, kGold);
        vfx.pulses.push_back({paper, 4.0f, 22.0f, 3.0f, kBone, 14});
    }

    void operator()(const JobEnded& event) const {
        if (!event.done || scene.tombs.empty()) announce_now(JobResultNews{}, kShortNewsTicks);
        if (event.done) return;
        const Vec2 centre = viewed_player(vfx.camera, scene).position;
        shake(4.0f);
        for (const int delay : {0, 10, 20})
            vfx.pulses.push_back({.position = centre,
                                  .from_radius = 20.0f,
                                  .to_radius = 260.0f,
                                  .color = kRed,
                                  .life_ticks = 36,
                                  .age_ticks = -delay});
    }

    void operator()(const CoffinBatted& event) const {
        vfx.job.coffin_rattle_ticks = 22;
        shake(2.5f);
        spawn_hit_spark(event.position, 8.0f);
        spawn_dust_ring(event.position, 10.0f);
    }

    void operator()(const CoffinBounced& event) const {
        vfx.job.coffin_rattle_ticks = 12;
        shake(1.5f);
        spawn_dust_ring(event.position, 8.0f);
    }

    void operator()(const CoffinDelivered& event) const {
        shake(3.0f);
        spawn_glitter(event.position, kGold);
        vfx.pulses.push_back({event.position, 10.0f, 60.0f, 4.0f, kGold, 24});
    }

    void operator()(const AlarmThreatened& event) const {
        vfx.pulses.push_back({event.position - Vec2{0.0f, 12.0f}, 6.0f, 40.0f, 3.0f, kRed, 18});
    }

    void operator()(const TombAppeared& event) const {
        const std::vector<Announcement>& queue = vfx.job.announcements;
        if (queue.empty() || !std::holds_alternative<TombNews>(queue.front().news))
            announce_now(TombNews{scene.job && scene.job->status == JobStatus::Done},
                         kLongNewsTicks);
        spawn_debris(
            {.sprite = "earth", .pieces = 10, .position = event.position, .life_ticks = 50});
        vfx.flashes.push_back({event.position, 70.0f, kViolet, kTombRiseTicks});
    }

    void operator()(const TombOpened& event) const {
        announce_now(CurseNews{event.curse}, kLongNewsTicks);
        shake(2.0f);
    }

    // The lights gutter, and come back over the next few seconds.
    void operator()(const HunterArrived& event) const {
        constexpr float kLowestLight = 0.1f;
        announce_now(HunterNews{event.kind}, kLongNewsTicks);
        shake(6.0f);
        vfx.job.light = scene.modifiers.light * lerp(1.0f, kLowestLight, vfx.comfort.flashes);
        vfx.flashes.push_back({event.position, 90.0f, kLampLight, 120});
        spawn_dust_ring(event.position, 14.0f);
        for (const int delay : {0, 14, 28})
            vfx.pulses.push_back({.position = event.position,
                                  .from_radius = 12.0f,
                                  .to_radius = 170.0f,
                                  .color = kMoonlit,
                                  .life_ticks = 40,
                                  .age_ticks = -delay});
    }

    void operator()(const FamilyCompleted& event) const {
        announce_now(FamilyNews{event.family}, kLongNewsTicks);
        vfx.pulses.push_back(
            {event.position, 8.0f, 70.0f, 5.0f, rules().families[event.family].color, 28});
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

// The coffin swings round to lead with whichever end is nearer to the way that it slides.
void update_coffin_vfx(const VfxSpawner& spawner, const Coffin& coffin) {
    constexpr float kTurnPerPixel = 0.05f;
    constexpr float kDustSpeed = 0.6f;
    Vec2& heading = spawner.vfx.job.coffin_heading;
    const Vec2 step = coffin.position - coffin.last_position;
    heading = normalized(heading + step * (dot(step, heading) < 0 ? -1.0f : 1.0f) * kTurnPerPixel,
                         heading);
    if (length(step) > kDustSpeed && spawner.scene.tick % 3 == 0) {
        const Vec2 scatter = spawner.random_offset(2.0f, 6.0f);
        spawner.spawn_dust(coffin.position - normalized(step) * 12.0f + scatter, scatter * 0.08f);
    }
}

// The door bursts once it has cracked, and the curse then streams to whoever opened it.
void update_opened_tomb_vfx(const VfxSpawner& spawner, const Tomb& tomb, int age) {
    constexpr int kBurstTick = 11;
    constexpr int kStreamTicks = 30;
    constexpr float kWispDrag = 0.1f;  // so a wisp comes to rest on the player
    if (age == kBurstTick) {
        spawner.shake(5.0f);
        spawner.spawn_debris({.sprite = "tomb.parts",
                              .pieces = 10,
                              .position = tomb.position + Vec2{0.0f, 7.0f},
                              .z = 10.0f,
                              .drift = {0.0f, 0.6f},
                              .life_ticks = 60});
        spawner.vfx.pulses.push_back({tomb.position, 10.0f, 80.0f, 5.0f, kViolet, 26});
    }
    if (age < kBurstTick || age > kBurstTick + kStreamTicks || age % 2 != 0) return;
    const Vec2 from = tomb.position + spawner.random_offset(4.0f, 22.0f);
    Particle& wisp = spawner.spawn_sprite("curse_wisp", from, 10.0f, 26);
    wisp.velocity = (spawner.scene.players[tomb.opened_by].position - from) * kWispDrag;
    wisp.vz = 0.4f;
}

void update_tomb_vfx(const VfxSpawner& spawner, const Tomb& tomb) {
    const int age = spawner.scene.tick - tomb.changed_at;
    if (tomb.state == TombState::Open) {
        update_opened_tomb_vfx(spawner, tomb, age);
    } else if (age < kTombRiseTicks && age % 4 == 0) {
        const Vec2 outward{roll_between(spawner.vfx.rng, -1.0f, 1.0f), 0.3f};
        spawner.shake(1.5f);
        spawner.spawn_dust(tomb.position + outward * 20.0f, outward * 0.6f);
    }
}

}  // namespace

void spawn_job_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(JobVfxVisitor{spawner}, event);
}

void update_job_vfx(const VfxSpawner& spawner) {
    constexpr float kLightPerTick = 0.007f;
    const Scene& scene = spawner.scene;
    JobVfx& job = spawner.vfx.job;
    if (!std::exchange(job.has_announced_job, true) && scene.job &&
        scene.job->status == JobStatus::Active)
        job.announcements.push_back({JobNews{}, kLongNewsTicks});
    if (!job.announcements.empty()) {
        Announcement& shown = job.announcements.front();
        if (++shown.age_ticks > shown.life_ticks)
            job.announcements.erase(job.announcements.begin());
    }

    const float light = job.light.value_or(scene.modifiers.light);
    job.light = std::clamp(scene.modifiers.light, light - kLightPerTick, light + kLightPerTick);
    count_down(job.coffin_rattle_ticks);
    if (scene.job && scene.job->coffin) update_coffin_vfx(spawner, *scene.job->coffin);
    for (const Tomb& tomb : scene.tombs) update_tomb_vfx(spawner, tomb);
}

}  // namespace gg::render
