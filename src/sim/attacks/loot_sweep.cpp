#include "sim/attacks/loot_sweep.hpp"

#include "sim/attacks/attack_behaviour.hpp"
#include "sim/loot/flight.hpp"

namespace gg {

bool LootSweep::try_grab(Loot& loot) const {
    if (loot.motion == LootMotion::Swept) return true;
    const ItemKind& item = context.rules.items[loot.stack.item];
    if (!can_grab_loot(loot) || loot.motion == LootMotion::Recalled || loot.persistent_pickup ||
        item.weapon || item.good)
        return false;
    grab_loot(loot, LootMotion::Swept, credited_player);
    loot.landed = true;
    return true;
}

void update_loot_sweep(Scene& scene, const LevelContext& context, Enemy* sweeper, Events& events) {
    const Player* const player = sweeper ? nearest_player(scene, sweeper->position) : nullptr;
    if (!player) {
        if (!std::exchange(scene.loot_is_swept, false)) return;
        for_each_loot(scene, [&](Loot& loot) {
            if (loot.motion != LootMotion::Swept) return;
            loot.dropped_by_player = false;
            loot.velocity = clamp_length(loot.velocity, context.rules.tuning.volley.hop_speed);
            release_loot(loot, scene, context);
        });
        return;
    }
    scene.loot_is_swept = true;
    const LootSweep sweep{scene, context, *sweeper, player->index, events};
    for (const BehaviourPtr& behaviour : attack_of(*sweeper, sweep.kind()).behaviours)
        behaviour->move_loot(sweep);
}

}  // namespace gg
