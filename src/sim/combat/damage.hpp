#pragma once

#include "sim/combat/targets.hpp"
#include "sim/events.hpp"

namespace gg {

struct Blow {
    Cause cause = Cause::Shot;
    std::optional<PlayerIndex> by{};
    std::int32_t damage = 0;
    Vec2 direction{};  // of length 1
    float knock = 0.0f;
};

// To the nearest whole number, and never past what a count can hold.
std::int32_t scaled(std::int32_t damage, float factor);

// Only an enemy counts as killed.
enum class Harm { None, Hurt, Killed };

// It adds nothing to the scene and removes nothing, so it is safe inside any loop.
Harm deal(const Scene& scene, const Rules& rules, const Target& target, const Blow& blow,
          Events& events);

// Stops all that she is in the middle of.
void interrupt(Player& player);

void kill_player(Player& player, Events& events);

// What is left of a knock-back a tick later.
Vec2 faded_knock(Vec2 knock, const Tuning& tuning);

// Removes dead enemies and smashed urns, and spills what they and dead players held.
void clear_away_dead(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
