#include "sim/loot/effects.hpp"
#include "view/decorator.hpp"
#include "view/palette.hpp"

namespace gg::view {
namespace {

struct LootVfxVisitor : Decorator {
    void operator()(const LootCollected& event) const {
        const ItemKind& item = rules().items[event.item];
        sparkle(event.position);
        const std::int64_t gold = std::int64_t{gold_value(item)} * event.count * event.worth;
        if (gold > 0) {
            decor.players[event.player].paid = 0;
            pop_over(event.player,
                     {.text_id = "popup.gold", .count = gold, .color = kGold, .bold = true});
        } else {
            pop_over(event.player, {.text_id = "popup.item",
                                    .name = item_name(rules(), event.item),
                                    .count = event.count,
                                    .color = kBone});
        }
    }

    void operator()(const LootDropped& event) const { dust(event.position, {}); }

    void operator()(const LootVanished& event) const { dust(event.position, {}); }

    void operator()(const LootBanked& event) const { ricochet(event.position); }

    void operator()(const WorthRaised& event) const {
        if (!event.banked) return;
        pop_up({.key = "bank",
                .text_id = "popup.bank_shot",
                .position = event.position + kAboveHat,
                .color = kSpectre});
    }

    void operator()(const ChestOpened& event) const {
        shake(2.0f);
        dust_ring(event.position, 10.0f);
    }

    void operator()(const ChestRefilled& event) const { glitter(event.position, kGold); }

    void operator()(const BoxOpened& event) const {
        for (int i = 0; i < 6; ++i)
            sparkle(event.position + Vec2{0.0f, 16.0f} + scatter(4.0f, 24.0f));
    }

    void operator()(const BreakableHit& event) const {
        whiten(event.id);
        hit_spark(event.position, shot_height());
        if (!event.smashed) return;
        shake(2.0f);
        play("urn.broken", event.position, 0.0f, 3600).plane = Plane::Ground;
        throw_debris({.sprite = "urn.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = shot_height(),
                      .drift = event.direction * 0.6f,
                      .life_ticks = 60});
    }

    void operator()(const CrateAppeared& event) const { dust_ring(event.position, 8.0f); }

    void operator()(const CrateTaken& event) const {
        throw_debris({.sprite = "crate.parts",
                      .pieces = 5,
                      .position = event.position,
                      .z = 6.0f,
                      .life_ticks = 50});
        if (!event.item) return;
        pop_over(event.player, {.text_id = "popup.item",
                                .name = item_name(rules(), *event.item),
                                .count = event.count,
                                .color = kSpectre,
                                .bold = true});
    }

    void operator()(const Purchased& event) const { glitter(event.position, kGold); }

    void operator()(const PurchaseRefused& event) const {
        pop_over(event.player, {.text_id = "popup.too_dear", .color = kRed});
    }

    void operator()(const RelicTaken& event) const {
        glitter(event.position, kSpectre);
        decor.relics_acted_at[event.item] = scene.tick;
        decor.banner = Banner{item_name(rules(), event.item)};
    }

    void operator()(const RelicActed& event) const {
        decor.relics_acted_at[event.item] = scene.tick;
    }

    template <class Other>
    void operator()(const Other& /*event*/) const {}
};

}  // namespace

void react_to_loot(const Decorator& decorator, const Event& event) {
    std::visit(LootVfxVisitor{decorator}, event);
}

}  // namespace gg::view
