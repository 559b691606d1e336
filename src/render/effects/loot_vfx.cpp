#include "render/effects/vfx_spawner.hpp"
#include "render/palette.hpp"
#include "sim/loot/effects.hpp"
#include "sim/object_info.hpp"
#include "sim/relics/relics.hpp"

namespace gg::render {
namespace {

struct LootVfxVisitor : VfxSpawner {
    void operator()(const LootCollected& event) const {
        const ItemKind& item = rules().items[event.item];
        spawn_sparkle(event.position);
        const std::int64_t gold = std::int64_t{gold_value(item)} * event.count * event.worth;
        // Loot that went to another machine is shown in its taker's colour.
        const auto color_or = [&](Color own) {
            return vfx.camera.local_seats[event.player] ? own : kSeatColors[event.player];
        };
        if (gold > 0) {
            vfx.players[event.player].since_paid = 0;
            add_player_popup(
                event.player,
                {.text_id = "popup.gold", .count = gold, .color = color_or(kGold), .bold = true});
        } else {
            add_player_popup(event.player, {.text_id = "popup.item",
                                            .item = event.item,
                                            .count = event.count,
                                            .color = color_or(kBone)});
        }
    }

    void operator()(const LootDropped& event) const { spawn_dust(event.position, {}); }

    void operator()(const LootVanished& event) const { spawn_dust(event.position, {}); }

    void operator()(const LootBanked& event) const { spawn_ricochet(event.position); }

    void operator()(const WorthRaised& event) const {
        spawn_sparkle(event.position);
        if (!event.banked) return;
        add_popup({.text_id = "popup.bank_shot",
                   .position = event.position + kAboveHat,
                   .color = kSpectre});
    }

    void operator()(const ChestOpened& event) const {
        shake(2.0f);
        spawn_dust_ring(event.position, 10.0f);
    }

    void operator()(const ChestRefilled& event) const { spawn_glitter(event.position, kGold); }

    void operator()(const BoxOpened& event) const {
        for (int i = 0; i < 6; ++i)
            spawn_sparkle(event.position + Vec2{0.0f, 16.0f} + random_offset(4.0f, 24.0f));
    }

    void operator()(const BreakableHit& event) const {
        if (event.solid) return;
        start_hit_flash(event.id);
        spawn_hit_spark(event.position, shot_height());
        if (!event.smashed) return;
        shake(2.0f);
        spawn_sprite("urn.broken", event.position, 0.0f, 3600).layer = DrawLayer::Ground;
        spawn_debris({.sprite = "urn.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = shot_height(),
                      .drift = event.direction * 0.6f,
                      .life_ticks = 60});
    }

    void operator()(const CrateAppeared& event) const { spawn_dust_ring(event.position, 8.0f); }

    void operator()(const CrateTaken& event) const {
        spawn_debris({.sprite = "crate.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = 6.0f,
                      .life_ticks = 50});
        if (!event.item) return;
        add_player_popup(event.player, {.text_id = "popup.item",
                                        .item = event.item,
                                        .count = event.count,
                                        .color = kSpectre,
                                        .bold = true});
    }

    void operator()(const Purchased& event) const { spawn_glitter(event.position, kGold); }

    void operator()(const PurchaseRefused& event) const {
        add_player_popup(event.player, {.text_id = "popup.too_dear", .color = kRed});
    }

    void operator()(const RelicTaken& event) const {
        spawn_glitter(event.position, kSpectre);
        vfx.relics_acted_at[event.item] = scene.tick;
        vfx.banner = Banner{ranked_name(rules(), event.item, relic_rank(scene, event.item))};
    }

    // The icon rises beside the player's head, where it cannot be taken for loot. It does so only
    // after a pause, so that a relic which acts all the time adds no clutter.
    void operator()(const RelicActed& event) const {
        constexpr std::int32_t kPauseTicks = 240;
        const auto [last, is_first] = vfx.relics_acted_at.try_emplace(event.item, scene.tick);
        if (is_first || scene.tick - last->second > kPauseTicks) {
            const Vec2 side{event.item.index % 2 == 0 ? -20.0f : 20.0f, 0.0f};
            spawn_sprite(rules().items[event.item].sprite,
                         scene.players[event.player].position + side, 22.0f, 28)
                .vz = 0.6f;
        }
        last->second = scene.tick;
    }

    void operator()(const FamilyCompleted& event) const {
        constexpr int kRings = 3;
        const RelicFamily& family = rules().families[event.family];
        const Vec2 position = scene.players[event.player].position;
        spawn_glitter(position, family.color);
        for (int ring = 0; ring < kRings; ++ring) {
            vfx.pulses.push_back({.position = position,
                                  .from_radius = 8.0f,
                                  .to_radius = 70.0f,
                                  .color = family.color,
                                  .life_ticks = 24,
                                  .age_ticks = -8 * ring});
        }
    }

    void operator()(const StallsRerolled& /*event*/) const {
        for (const Stall& stall : scene.stalls) {
            if (stall.item && rules().items[*stall.item].relic)
                spawn_glitter(stall.position, kSpectre);
        }
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void spawn_loot_vfx(const VfxSpawner& spawner, const Event& event) {
    std::visit(LootVfxVisitor{spawner}, event);
}

}  // namespace gg::render
