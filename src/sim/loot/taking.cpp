#include "sim/loot/taking.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/effects.hpp"
#include "sim/loot/sleep.hpp"
#include "sim/loot/spill.hpp"
#include "sim/relics/relics.hpp"
#include "sim/world/ground.hpp"

namespace gg {
namespace {

Player* nearest_collector(Scene& scene, const Stage& stage, const Loot& loot, float reach) {
    return nearest_player(scene, loot.position, reach, [&](const Player& player) {
        if (player.falling || player.has_pile() || loot.shuns == player.index) return false;
        const bool is_new_relic =
            stage.rules.items[loot.stack.item].relic && !has_relic(scene, loot.stack.item);
        return (is_new_relic || has_use_for(player, loot.stack, stage.rules)) &&
               stage.terrain.walls.clear_line(loot.position, player.position);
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
    if (rules.items[stack.item].relic) {
        --stack.count;
        gain_relic(scene, rules, stack.item);
        events.emplace_back(RelicTaken{player.index, stack.item, loot.position});
    }
    taken.count -= stack.count;
    note_taken(scene, loot, player, taken, events);
}

void apply_magnet(Scene& scene, const Stage& stage, Loot& loot) {
    const Tuning::Taking& taking = stage.rules.tuning.taking;
    if (const Player* const player = nearest_collector(scene, stage, loot, taking.magnet_reach)) {
        loot.magnet_speed = std::min(loot.magnet_speed + taking.magnet_gain, taking.magnet_speed);
        loot.as_written = false;
        loot.position += limited(player->position - loot.position, loot.magnet_speed);
    } else if (loot.magnet_speed > 0.0f) {
        // The magnet may have left the loot inside a gap that players cannot reach.
        loot.magnet_speed = 0.0f;
        loot.position = within_reach(scene, stage, loot.position);
    }
}

}  // namespace

bool has_use_for(const Player& player, const Stack& stack, const Rules& rules) {
    if (rules.items[stack.item].weapon) return false;
    return usable_count(player, stack, Trigger::Taken, rules) > 0 ||
           room_in_bag(player.bag, stack, rules) > 0 || room_for_charges(player, stack, rules) > 0;
}

void note_taken(Scene& scene, Loot& loot, const Player& player, const Stack& taken,
                Events& events) {
    events.emplace_back(LootCollected{player.index, taken.item, taken.count, taken.data.worth,
                                      loot.remainder.has_value(), loot.position});
    if (loot.remainder) scene.remainders[*loot.remainder].count = loot.stack.count;
    if (loot.stack.count == 0) remove_loot(scene, loot);
}

void take_loot(Scene& scene, const Stage& stage, Events& events) {
    if (scene.outcome != Outcome::Playing) return;
    // A pit may have moved a player since loot was last woken.
    if (!stage.terrain.pits.empty()) wake_loot_near_players(scene, stage.rules);
    const float magnet_reach = stage.rules.tuning.taking.magnet_reach;

    for_each_waking_loot(scene, [&](Loot& loot) {
        if (loot.on_shovel() || !loot.landed) return;
        const auto is_near = [&](const Player& player) {
            return within(player.position, loot.position, std::max(loot.reach, magnet_reach));
        };
        const bool needs_update = loot.shuns || loot.magnet_speed > 0.0f;
        if (!needs_update && std::none_of(scene.players.begin(), scene.players.end(), is_near))
            return;

        if (loot.shuns && !within(scene.players[*loot.shuns].position, loot.position, loot.reach)) {
            loot.shuns.reset();
        }
        if (Player* const player = nearest_collector(scene, stage, loot, loot.reach)) {
            pick_up_loot(scene, loot, *player, stage.rules, events);
        } else if (loot.motion == LootMotion::Resting && !loot.put_down && !loot.offered_by) {
            apply_magnet(scene, stage, loot);
        }
    });
}

}  // namespace gg
