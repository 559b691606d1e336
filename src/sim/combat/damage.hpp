#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"

namespace gg {

struct Blow {
    Cause cause = Cause::Shot;
    std::optional<PlayerIndex> by{};
    std::int32_t damage = 0;
    Vec2 direction{};  // of length 1, or none for a blow from below
    float knock = 0.0f;
    bool banked = false;                 // it has come off a wall
    bool dragged = false;                // loot that something pulls or washes along
    std::optional<ItemId> item{};        // the loot that it is
    std::optional<EnemyKindId> enemy{};  // whose it is
};

// Only an enemy counts as killed.
enum class Harm { None, Blocked, Hurt, Killed };

// It adds nothing to the pools and removes nothing, so it is safe inside any loop.
Harm deal(Scene& scene, const Rules& rules, const Target& target, const Blow& blow, Events& events);

// Stops all that she is in the middle of.
void interrupt(Player& player);

void kill_player(Player& player, Events& events);

// What is left of a knock-back a tick later.
Vec2 faded_knock(Vec2 knock, const Tuning& tuning);

// Adds what, given every tick, carries a body along at `flow`.
inline void carry_along(Vec2& knock, Vec2 flow, const Tuning& tuning) {
    knock += flow * (1.0f - tuning.fighting.knock_kept);
}

}  // namespace gg
