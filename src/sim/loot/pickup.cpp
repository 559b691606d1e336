#include "sim/loot/pickup.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/pile.hpp"
#include "sim/loot/sleep.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/loot/volley_flight.hpp"
#include "sim/relics/offers.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

// Returns true for loot in flight that will return to the player without being recalled.
bool returns_to(const Loot& loot, const Player& player, const Rules& rules) {
    const VolleyStyle style = flight_style(loot, rules);
    return loot.motion == LootMotion::Launched && loot.trip.player == player.index &&
           (style == VolleyStyle::Boomerang || style == VolleyStyle::Orbit);
}

Player* nearest_collector(Scene& scene, const LevelContext& context, const Loot& loot,
                          float reach) {
    return nearest_player(scene, loot.position, reach, [&](const Player& player) {
        if (player.falling || player.has_pile() || loot.ignored_player == player.index)
            return false;
        if (!can_claim_loot(scene, context.rules, player, loot)) return false;
        const bool is_useful_relic = context.rules.items[loot.stack.item].relic &&
                                     can_take_relic(scene, context.rules, loot.stack.item);
        return (is_useful_relic || can_pick_up(player, loot.stack, context.rules)) &&
               context.terrain.walls.is_line_clear(loot.position, player.position);
    });
}

// A power-up on the ground never replaces a different one that the player holds.
std::int32_t room_for_charges(const Player& player, const Stack& stack, const Rules& rules) {
    const bool is_compatible = player.powerup.count == 0 || player.powerup.item == stack.item;
    if (!rules.items[stack.item].powerup || !is_compatible) return 0;
    return std::clamp(rules.items[stack.item].max_stack - player.powerup.count, 0, stack.count);
}

void pick_up_loot(Scene& scene, Loot& loot, Player& player, const Rules& rules, Events& events) {
    Stack& stack = loot.stack;
    Stack taken = stack;
    apply_effects(scene, rules, player, stack, Trigger::Taken, stack.count, events);
    stack.count -= add_to_bag(player.bag, stack, rules);
    if (const std::int32_t charges = room_for_charges(player, stack, rules); charges > 0) {
        player.powerup = {stack.item, player.powerup.count + charges};
        stack.count -= charges;
    }
    if (Stack* const slot = rules.items[stack.item].good ? free_good_slot(player) : nullptr) {
        *slot = {stack.item, 1, stack.data};
        --stack.count;
    }
    if (rules.items[stack.item].relic) {
        --stack.count;
        receive_relic(scene, rules, player, stack.item, loot.position, events);
    }
    if (loot.motion == LootMotion::Recalled) queue_catch(scene, player, loot);
    taken.count -= stack.count;
    finish_pickup(scene, loot, player, taken, events);
}

void apply_magnet(Scene& scene, const LevelContext& context, Loot& loot) {
    const PickupTuning& taking = context.rules.tuning.taking;
    if (const Player* const player = nearest_collector(scene, context, loot, taking.magnet_reach)) {
        loot.magnet_speed = std::min(loot.magnet_speed + taking.magnet_gain, taking.magnet_speed);
        loot.placed_by_level = false;
        loot.cut_off = false;
        loot.position += clamp_length(player->position - loot.position, loot.magnet_speed);
    } else if (loot.magnet_speed > 0.0f) {
        // The magnet may have left the loot inside a gap that players cannot reach.
        loot.magnet_speed = 0.0f;
        loot.position = nearest_reachable_point(scene, context, loot.position);
    }
}

}  // namespace

bool can_pick_up(const Player& player, const Stack& stack, const Rules& rules) {
    if (rules.items[stack.item].weapon) return false;
    if (rules.items[stack.item].good) return free_good_slot(player) != nullptr;
    return usable_count(player, stack, Trigger::Taken, rules) > 0 ||
           room_in_bag(player.bag, stack, rules) > 0 || room_for_charges(player, stack, rules) > 0;
}

void finish_pickup(Scene& scene, Loot& loot, const Player& player, const Stack& taken,
                   Events& events) {
    events.emplace_back(LootCollected{player.index, taken.item, taken.count, taken.data.worth,
                                      loot.persistent_pickup.has_value(), loot.position, loot.id});
    if (loot.persistent_pickup)
        scene.persistent_pickups[*loot.persistent_pickup].count = loot.stack.count;
    if (loot.stack.count == 0) remove_loot(scene, loot);
}

void pick_up_pile(Scene& scene, const Rules& rules, Player& player, Events& events) {
    for_each_awake_loot(scene, [&](Loot& loot) {
        const bool is_held = is_in_pile(loot, player.index) || returns_to(loot, player, rules);
        if (is_held && can_pick_up(player, loot.stack, rules))
            pick_up_loot(scene, loot, player, rules, events);
    });
}

void update_pickups(Scene& scene, const LevelContext& context, Events& events) {
    if (scene.outcome != Outcome::Playing) return;
    // A pit may have moved a player since loot was last woken.
    if (!context.terrain.pits.empty()) wake_loot_near_players(scene, context.rules);
    const float magnet_reach = context.rules.tuning.taking.magnet_reach;

    for_each_awake_loot(scene, [&](Loot& loot) {
        if (loot.on_shovel() || !loot.landed || loot.locked_ticks > 0) return;
        const auto is_near = [&](const Player& player) {
            return within(player.position, loot.position, std::max(loot.reach, magnet_reach));
        };
        const bool needs_update = loot.ignored_player || loot.magnet_speed > 0.0f;
        if (!needs_update && std::none_of(scene.players.begin(), scene.players.end(), is_near))
            return;

        if (loot.ignored_player &&
            !within(scene.players[*loot.ignored_player].position, loot.position, loot.reach)) {
            loot.ignored_player.reset();
        }
        if (Player* const player = nearest_collector(scene, context, loot, loot.reach)) {
            pick_up_loot(scene, loot, *player, context.rules, events);
        } else if (loot.motion == LootMotion::Resting && !loot.dropped_by_player &&
                   !loot.offered_by) {
            apply_magnet(scene, context, loot);
        }
    });
}

}  // namespace gg
