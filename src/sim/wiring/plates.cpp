#include "sim/wiring/plates.hpp"

#include "sim/combat/targets.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/players/coop.hpp"
#include "sim/spatial_queries.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

bool has_body_on(Scene& scene, const LevelContext& context, const Box& area) {
    bool found = false;
    for_each_body(scene, context, area, [&](const Target& target) {
        found = found || (!std::holds_alternative<Breakable*>(target) &&
                          contains(area, feet_of(target)) && !is_airborne(target, context.rules));
    });
    return found;
}

// Gold that is still bouncing counts, so that a plate catches no more than it needs.
std::int32_t weigh_gold(const Scene& scene, const LevelContext& context, const Box& area) {
    std::int64_t gold = 0;
    for_each_loot_near(scene, context, area, [&](const Loot& loot) {
        const bool is_lying =
            loot.is_free() && loot.wait_ticks == 0 && (loot.z <= 0.0f || loot.velocity == Vec2{});
        if (is_lying && contains(area, loot.position))
            gold += gold_value(loot.stack, context.rules);
    });
    return static_cast<std::int32_t>(std::min<std::int64_t>(gold, kMaxTotal));
}

void catch_volleyed_gold(Scene& scene, const LevelContext& context, Plate& plate) {
    for_each_loot_near(scene, context, plate.area, [&](Loot& loot) {
        if (loot.motion != LootMotion::Launched || plate.missing_gold() == 0) return;
        const std::int32_t gold = gold_value(loot.stack, context.rules);
        // Loot may never come to rest out of reach.
        if (gold == 0 || !contains(plate.area, loot.position) ||
            !is_reachable(scene, context, loot.position))
            return;
        end_volley_flight(scene, loot, context.rules);
        loot.velocity = {};
        loot.dropped_by_player = true;
        plate.gold += gold;
    });
}

}  // namespace

void lay_gold(Scene& scene, const LevelContext& context, Plate& plate, Player& player,
              Events& events) {
    constexpr float kScatterPx = 3.0f;
    const Rules& rules = context.rules;
    const Vec2 centre = centre_of(plate.area);
    const std::int32_t missing = plate.missing_gold();
    if (gold_to_spend(scene, player) < missing) {
        events.emplace_back(UseRefused{player.index, plate.id, centre});
        return;
    }

    std::int32_t left = missing;
    for (float degrees = 0.0f; const auto item = largest_piece(rules, left);
         degrees += kGoldenAngle) {
        Stack pieces = make_stack(scene, rules, *item, left / gold_value(rules.items[*item]));
        pieces.data.interest_paid = pieces.data.from_wallet = true;
        left -= gold_value(pieces, rules);
        const Vec2 place = clamped(centre + unit_vector(degrees) * kScatterPx, plate.area);
        Loot& loot =
            spawn_loot(scene, rules, pieces, nearest_reachable_point(scene, context, place));
        loot.dropped_by_player = true;
        loot.ignored_player = player.index;
    }
    spend_gold(scene, player, missing - left);
    context.index.invalidate(IndexLayer::Loot);
    events.emplace_back(GoldLaid{player.index, missing - left, centre});
}

void update_plates(Scene& scene, const LevelContext& context, Events& events) {
    for (Plate& plate : scene.plates) {
        if (plate.def.gold > 0) {
            plate.gold = weigh_gold(scene, context, plate.area);
            catch_volleyed_gold(scene, context, plate);
        }
        const bool on = plate.paid || (plate.def.latch && plate.on) ||
                        (plate.def.gold > 0 && plate.gold >= plate.def.gold) ||
                        has_body_on(scene, context, plate.area);
        if (std::exchange(plate.on, on) != on)
            events.emplace_back(PlateChanged{plate.id, on, centre_of(plate.area)});
    }
}

}  // namespace gg
