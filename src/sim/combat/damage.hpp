#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"

namespace gg {

// Describes one hit: its source, its strength and its direction.
struct Damage {
    Cause cause = Cause::Shot;
    std::optional<PlayerIndex> by{};
    std::int32_t damage = 0;
    Vec2 direction{};  // a unit vector, or zero for a hit from below
    float knock = 0.0f;
    bool banked = false;                 // the shot has bounced off a wall
    bool dragged = false;                // the hit is from loot moved by a lodestone or an enemy
    std::optional<ItemId> item{};        // the item, if the hit is from loot
    std::optional<EnemyKindId> enemy{};  // the attacker's kind, if it is an enemy
    bool ignores_guard = false;
    StatusEffect effect{};
    std::int32_t gold = 0;    // what a kill by loot earns, before the bounty caps it
    bool reeled_in = false;   // the loot is on its way back to the player
    bool lingering = false;   // the damage of burning, which is no new blow
    std::int32_t pieces = 1;  // how many hits relics count it as
    std::int32_t burn_ticks = 0;
};

// Killed is returned only for enemies.
enum class DamageResult { None, Blocked, Hurt, Killed };

// Applies a hit to the target. It never adds to or removes from a pool, so it is safe to call while
// iterating over one.
DamageResult apply_damage(Scene& scene, const Rules& rules, const Target& target, const Damage& hit,
                          Events& events);

// Cancels every action that the player has in progress.
void cancel_actions(Player& player);

void kill_player(Player& player, Events& events);

// Returns the knockback velocity after one tick of decay.
Vec2 decay_knockback(Vec2 knock, const Tuning& tuning);

// Adds the knockback that, when applied every tick, moves a body at the velocity `flow`.
inline void apply_flow(Vec2& knock, Vec2 flow, const Tuning& tuning) {
    knock += flow * (1.0f - tuning.fighting.knock_kept);
}

}  // namespace gg
