#pragma once

#include <span>

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// Rolls and hands over the prizes of jobs and tombs.
namespace gg {

// `gold_factor` multiplies a prize of gold. `entries` must not be empty.
Prize roll_prize(const Scene& scene, const Rules& rules, std::span<const PrizeEntry> entries,
                 float gold_factor, Random& rng);

// A relic is taken at once. Anything else is thrown on the ground at `position`.
void give_prize(Scene& scene, const LevelContext& context, Player& player, const Prize& prize,
                Vec2 position, Events& events);

}  // namespace gg
