#include "sim/loot/sleep.hpp"

#include "sim/loot/pile.hpp"

namespace gg {
namespace {

// Returns true if no system would change the loot while no player is nearby.
bool can_loot_sleep(const Loot& loot, const Tuning& tuning) {
    return loot.motion == LootMotion::Resting && loot.magnet_speed == 0.0f &&
           loot.eager_ticks == 0 && loot.locked_ticks == 0 && !loot.ignored_player &&
           !loot.thrown_by && loot.reach <= tuning.taking.magnet_reach;
}

}  // namespace

void update_loot_sleep(Scene& scene, const Rules& rules) {
    constexpr Vec2 kNowhere{-kMaxNumber, -kMaxNumber};
    scene.sleep_state.sets.resize(scene.loot.size());
    for (std::size_t item = 0; item < scene.loot.size(); ++item) {
        Pool<Loot>& pool = scene.loot[item];
        SleepSet& beds = scene.sleep_state.sets[item];
        if (pool.size() == 0) continue;
        beds.for_each_awake(pool.capacity(), [&](std::size_t slot) {
            if (!pool.in_use(slot)) {
                beds.put_to_sleep(slot, kNowhere);
                return;
            }
            Loot& loot = pool.slots[slot];
            loot.last_position = loot.position;
            loot.last_z = loot.z;
            if (can_loot_sleep(loot, rules.tuning)) beds.put_to_sleep(slot, loot.position);
        });
    }
}

void wake_loot_near_players(Scene& scene, const Rules& rules) {
    const Tuning& tuning = rules.tuning;
    for (const Player& player : scene.players) {
        const float base_reach =
            std::max(tuning.taking.magnet_reach, gather_reach(scene, rules, player));
        const bool recalls = player.controls.holds_or_presses(Button::Recall);
        const float reach = recalls ? std::max(base_reach, tuning.lodestone.reach) : base_reach;
        for (std::size_t item = 0; item < scene.sleep_state.sets.size(); ++item) {
            if (scene.loot[item].size() > 0)
                scene.sleep_state.sets[item].wake_within(player.position, reach);
        }
    }
}

}  // namespace gg
