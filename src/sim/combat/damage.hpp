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
};

// Only an enemy counts as killed.
enum class Harm { None, Hurt, Killed };

// It adds nothing to the scene and removes nothing, so it is safe inside any loop.
Harm deal(Scene& scene, const Rules& rules, const Target& target, const Blow& blow, Events& events);

// Stops all that she is in the middle of.
void interrupt(Player& player);

void kill_player(Player& player, Events& events);

// What is left of a knock-back a tick later.
Vec2 faded_knock(Vec2 knock, const Tuning& tuning);

}  // namespace gg
