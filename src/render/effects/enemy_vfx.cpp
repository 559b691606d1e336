#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

struct EnemyVfxVisitor : VfxSpawner {
    void operator()(const EnemyRose& event) const {
        const bool from_grave =
            std::any_of(scene.graves.begin(), scene.graves.end(),
                        [&](const Grave& grave) { return grave.climber == event.id; });
        if (from_grave) return;
        spawn_sprite("grave_crack", event.position, 0.0f, 130).layer = DrawLayer::Ground;
        spawn_debris({.sprite = "clod", .pieces = 4, .position = event.position, .life_ticks = 40});
    }

    void operator()(const EnemyAte& event) const { spawn_sparkle(event.position); }

    void operator()(const HitBlocked& event) const {
        const EnemyKind& kind = rules().enemies[event.kind];
        if (kind.boss && !has_room_for_impact()) return;
        spawn_sprite("clang", event.position - event.direction * kind.radius,
                     shot_height() + kind.hover, 10);
        // Show the hint only once, even if a whole row of shields blocks the attack.
        const bool hint_visible =
            std::any_of(vfx.popups.begin(), vfx.popups.end(),
                        [](const Popup& popup) { return popup.text_id == "popup.blocked"; });
        if (kind.guard.weapons > 0.0f || hint_visible) return;
        add_popup({.text_id = "popup.blocked",
                   .position = event.position + kAboveHat,
                   .color = kSpectre});
    }

    void operator()(const PlatesShed& event) const { start_hit_flash(event.id); }

    void operator()(const EnemyStunned& event) const {
        shake(4.0f);
        spawn_dust_ring(event.position, 8.0f);
        if (rules().enemies[event.kind].boss)
            vfx.pulses.push_back({event.position, 16.0f, 70.0f, 4.0f, kGold, 18});
    }

    void operator()(const EnemyHurt& event) const {
        constexpr float kHeadHeight = 30.0f;
        // An aura's hits are tiny, and would keep a whole crowd flashing.
        constexpr std::int32_t kMaxUnshownDamage = 2;
        if (event.cause == Cause::Loot && event.damage <= kMaxUnshownDamage &&
            !rules().enemies[event.kind].boss)
            return;
        const EnemyKind& kind = rules().enemies[event.kind];
        shake(event.cause == Cause::Shovel ? 3.0f : 1.0f);
        // Hits that land together share one spark and one flash.
        if (vfx.hit_flashes.start(event.id) && has_room_for_impact())
            spawn_hit_spark(event.position - event.direction * 6.0f, shot_height() + kind.hover);
        const float top = std::max(kHeadHeight + kind.hover / 2, -kind.body.min.y);
        add_damage_number(event.damage, event.position - Vec2{0.0f, top});
    }

    // Hits that land near each other add up to one number, since many would hide the fight.
    void add_damage_number(std::int32_t damage, Vec2 position) const {
        constexpr std::string_view kText = "popup.damage";
        constexpr float kMergeReach = 48.0f;
        constexpr int kMergeTicks = 24;
        constexpr int kMaxNumbers = 4;
        constexpr std::int64_t kBoldDamage = 200;
        constexpr std::int64_t kMaxMerged = 5000;  // or a number would never leave a long fight
        Popup* nearest = nullptr;
        int numbers = 0;
        for (Popup& popup : vfx.popups) {
            if (popup.text_id != kText) continue;
            ++numbers;
            if (popup.age_ticks > kMergeTicks || popup.count > kMaxMerged) continue;
            if (!nearest ||
                distance(popup.position, position) < distance(nearest->position, position))
                nearest = &popup;
        }
        const bool is_full = numbers >= kMaxNumbers;
        if (nearest && (is_full || within(nearest->position, position, kMergeReach))) {
            nearest->count += damage;
            nearest->bold = nearest->count >= kBoldDamage;
            nearest->age_ticks = 0;
        } else if (!is_full) {
            vfx.popups.push_back(
                {.text_id = kText, .count = damage, .position = position, .color = kWhite});
        }
    }

    void operator()(const EnemyDied& event) const {
        const EnemyKind& kind = rules().enemies[event.kind];
        if (event.cause == Cause::Fall) {
            spawn_dust_ring(event.position, 0.0f);
            return;
        }
        shake(2.5f);
        // The cloud is grey and sorted among the actors, because a volley's worth of white clouds
        // would hide the fight.
        const bool has_room = has_room_for_impact() || kind.boss;
        if (has_room) {
            Particle& cloud = spawn_sprite("poof", event.position, shot_height() + kind.hover, 19);
            cloud.layer = DrawLayer::YSorted;
            cloud.pose.tint = with_opacity(kStone, 0.8f);
        }
        spawn_debris({.enemy = event.kind,
                      .pieces = has_room ? 4 : 1,
                      .position = event.position,
                      .z = shot_height() + kind.hover,
                      .drift = event.direction * 1.1f,
                      .life_ticks = has_room ? 80 : 44});
        if (event.cause == Cause::Loot && event.player) count_streak(*event.player);
        if (!kind.boss) return;
        shake(12.0f);
        if (kind.geyser) {
            vfx.flashes.push_back({event.position, 160.0f, kWhite, 14});
            return;
        }
        for (int i = 0; i < 7; ++i) {
            const Vec2 position = event.position + random_offset(4.0f, 26.0f);
            spawn_sprite("poof", position, roll_between(vfx.rng, 8.0f, -kind.body.min.y), 19);
        }
    }

    void count_streak(PlayerIndex player) const {
        constexpr int kStreakGapTicks = 45;
        constexpr int kMinStreakShown = 3;
        vfx.streak = vfx.streak_age_ticks > kStreakGapTicks ? 1 : vfx.streak + 1;
        vfx.streak_age_ticks = 0;
        if (vfx.streak < kMinStreakShown) return;
        std::erase_if(vfx.popups,
                      [](const Popup& popup) { return popup.text_id == "popup.streak"; });
        add_player_popup(
            player,
            {.text_id = "popup.streak", .count = vfx.streak, .color = kFlame, .bold = true});
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_enemy_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(EnemyVfxVisitor{spawner}, event);
}

}  // namespace gg::render
