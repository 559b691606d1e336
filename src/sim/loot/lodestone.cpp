#include "sim/loot/lodestone.hpp"

#include "sim/loot/flight.hpp"
#include "sim/loot/volley_flight.hpp"

namespace gg {
namespace {

bool is_key_here(const Scene& scene, const Rules& rules, ItemId item) {
    return rules.items[item].is_key ||
           std::any_of(scene.doors.begin(), scene.doors.end(),
                       [&](const Door& door) { return door.def.key == item && !door.unlocked; });
}

// A gun, key or persistent pickup that the designer placed must be found on foot, so it cannot be
// recalled.
bool can_be_recalled(const Scene& scene, const Loot& loot, const Rules& rules) {
    const ItemId item = loot.stack.item;
    const bool hidden =
        loot.placed_by_level &&
        (loot.persistent_pickup || rules.items[item].weapon || is_key_here(scene, rules, item));
    return !hidden && can_grab_loot(loot);
}

// A thrown grave good comes back to its thrower from any distance, and goes to nobody else.
const Player* find_recaller(const Scene& scene, const Loot& loot, const Tuning& tuning) {
    if (loot.thrown_by && scene.players[*loot.thrown_by].alive()) {
        const Player& thrower = scene.players[*loot.thrown_by];
        return thrower.recalling ? &thrower : nullptr;
    }
    return nearest_player(scene, loot.position, tuning.lodestone.reach,
                          std::mem_fn(&Player::recalling));
}

void pull_to_player(Scene& scene, const LevelContext& context, Loot& loot, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const Vec2 to_player = scene.players[loot.trip.player].position - loot.position;
    const float speed =
        std::min(length(loot.velocity) + tuning.lodestone.pull_gain, tuning.lodestone.pull_speed);

    // Loot that the player cannot pick up stops at their feet, where it is too slow to do damage.
    loot.velocity = clamp_length(reduce_length(to_player, tuning.player.radius / 2), speed);
    const Vec2 to = loot.position + loot.velocity;
    if (length(loot.velocity) > tuning.player.run_speed) {
        loot.trip.origin = loot.position;
        hit_along_path(scene, context, loot, to, tuning.lodestone.damage_share, events);
        queue_loot_trigger(scene, loot, Trigger::Recall);
    }
    loot.position = to;
    loot.z += std::clamp(tuning.fighting.shot_height - loot.z, -tuning.lodestone.pull_speed, 1.0f);
}

}  // namespace

void update_lodestone(Player& player, const Tuning& tuning, Events& events) {
    const LodestoneTuning& lodestone = tuning.lodestone;
    float& charge = player.lodestone_charge;

    if (player.controls.presses(Button::Recall) && !player.recalling) {
        // Starting costs charge, or rapid presses would hit the same enemies repeatedly for free.
        const auto cost = static_cast<float>(lodestone.start_cost_ticks);
        player.recalling = charge > cost;
        if (player.recalling) {
            charge -= cost;
        } else {
            events.emplace_back(LodestoneDrained{player.index, player.position});
        }
    }
    player.recalling = player.recalling && player.controls.holds_or_presses(Button::Recall);

    if (!player.recalling) {
        charge = std::min(charge + lodestone.recharge, static_cast<float>(lodestone.charge_ticks));
        return;
    }
    charge = std::max(charge - 1.0f, 0.0f);
    if (charge == 0.0f) {
        player.recalling = false;
        events.emplace_back(LodestoneDrained{player.index, player.position});
    }
}

void recall_loot(Scene& scene, const LevelContext& context, Events& events) {
    const Tuning& tuning = context.rules.tuning;
    const bool any_recalling =
        std::any_of(scene.players.begin(), scene.players.end(), std::mem_fn(&Player::recalling));
    if (!std::exchange(scene.loot_is_recalled, any_recalling) && !any_recalling) return;

    for_each_awake_loot(scene, [&](Loot& loot) {
        if (loot.motion != LootMotion::Recalled && can_be_recalled(scene, loot, context.rules)) {
            if (const Player* const player = find_recaller(scene, loot, tuning)) {
                grab_loot(loot, LootMotion::Recalled, player->index);
                loot.landed = true;
            }
        }
        if (loot.motion != LootMotion::Recalled) return;

        if (scene.players[loot.trip.player].recalling) {
            pull_to_player(scene, context, loot, events);
        } else {
            loot.velocity = clamp_length(loot.velocity, tuning.volley.hop_speed);
            release_loot(loot, scene, context);
        }
    });
    context.index.invalidate(IndexLayer::Loot);
}

}  // namespace gg
