#include "render/effects/boss_vfx.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "render/palette.hpp"
#include "sim/world/night.hpp"

namespace gg::render {
namespace {

constexpr float kChestHeight = 30.0f;

// A phase may have its own line, which says what has changed.
std::string phase_banner(const Rules& rules, const PhaseBegan& event) {
    const std::string id =
        fmt::format("enemy.{}.phase{}", rules.enemies.name(event.kind), event.phase);
    return rules.strings.has(id) ? id : "banner.phase";
}

void spawn_geyser_burst(const VfxSpawner& spawner, const GeyserBegan& event) {
    const Vec2 middle = event.position - Vec2{0.0f, kChestHeight};
    spawner.shake(12.0f);
    spawner.spawn_dust_ring(event.position, 24.0f);
    spawner.vfx.flashes.push_back({event.position, 220.0f, kLampLight, 40});
    spawner.vfx.pulses.push_back({middle, 12.0f, 130.0f, 7.0f, kGold, 22});
    spawner.spawn_debris(
        {.enemy = event.kind, .pieces = 12, .position = event.position, .z = kChestHeight});
}

void spawn_corpse_sparks(const VfxSpawner& spawner, const Corpse& corpse) {
    constexpr int kSparkIntervalTicks = 7;
    if (corpse.gold == 0 || corpse.age_ticks % kSparkIntervalTicks != 0) return;
    spawner.shake(2.5f);
    const Vec2 position = corpse.position + spawner.random_offset(4.0f, 22.0f);
    spawner.spawn_sprite("sparkle", position, roll_between(spawner.vfx.rng, 10.0f, 60.0f), 17);
}

// The floor breaks up where the wiring has just opened a pit, or a boss's phase has started a trap.
void spawn_collapse(const VfxSpawner& spawner, const Box& area) {
    constexpr int kClouds = 6;
    spawner.shake(6.0f);
    for (int cloud = 0; cloud < kClouds; ++cloud) {
        const float x = roll_between(spawner.vfx.rng, area.min.x, area.max.x);
        const float y = roll_between(spawner.vfx.rng, area.min.y, area.max.y);
        spawner.spawn_sprite("poof", {x, y}, 0.0f, 19).pose.tint = with_opacity(kStone, 0.8f);
        spawner.spawn_debris({.sprite = "clod", .position = {x, y}, .life_ticks = 30});
    }
}

void update_boss_opening(BossOpening& opening, const Enemy& boss) {
    constexpr float kNoticeableLoss = 0.06f;
    const float health = static_cast<float>(boss.hp) / static_cast<float>(std::max(1, boss.max_hp));
    ++opening.age_ticks;
    if (boss.guard_is_down || std::abs(opening.health - health) >= kNoticeableLoss)
        opening = {health};
}

}  // namespace

void spawn_boss_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(
        Overloaded{
            [&](const BossEntered& entered) {
                spawner.shake(5.0f);
                spawner.spawn_dust_ring(entered.position, 20.0f);
            },
            [&](const PhaseBegan& phase) {
                spawner.shake(8.0f);
                spawner.spawn_dust_ring(phase.position, 24.0f);
                spawner.vfx.pulses.push_back({phase.position, 20.0f, 240.0f, 5.0f, kBone, 26});
                spawner.vfx.banner = Banner{phase_banner(spawner.rules(), phase)};
            },
            [&](const GeyserBegan& geyser) { spawn_geyser_burst(spawner, geyser); },
            [](const auto& /*other*/) {}},
        event);
}

void update_boss_vfx(const VfxSpawner& spawner) {
    const Scene& scene = spawner.scene;
    if (const Enemy* const boss = living_boss(scene, spawner.rules()))
        update_boss_opening(spawner.vfx.boss_opening, *boss);
    for (const Corpse& corpse : scene.corpses) spawn_corpse_sparks(spawner, corpse);
    for (const Hazard& hazard : scene.hazards) {
        if (!hazard.enabled || hazard.wire == kNoWire || scene.tick <= 1 ||
            hazard.starts_at - hazard.delay_ticks != scene.tick)
            continue;
        const HazardStyle style = spawner.rules().hazards[hazard.kind].style;
        if (style == HazardStyle::Pit ||
            (style == HazardStyle::Floor && living_boss(scene, spawner.rules())))
            spawn_collapse(spawner, hazard.area);
    }
}

}  // namespace gg::render
