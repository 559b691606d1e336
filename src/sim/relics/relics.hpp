#pragma once

#include "sim/ceilings.hpp"
#include "sim/events.hpp"
#include "sim/stage.hpp"
#include "sim/state/scene.hpp"

namespace gg {

bool has_relic(const Scene& scene, ItemId item);

// The caller accounts for the item, and sees that it is not held already.
void gain_relic(Scene& scene, const Rules& rules, ItemId item);

// The amount of it that all the relics held grant together; 0 if none does.
std::int32_t perk(const Scene& scene, const Rules& rules, Perk which);

// For one that counts in per cent: what it multiplies by.
float perk_factor(const Scene& scene, const Rules& rules, Perk which);

// Makes a player's maximum what the present rules and relics say, after a mod was switched on or
// off. Health above it is set aside, and comes back when the maximum does.
void refit_health(const Scene& scene, const Rules& rules, Player& player);

// What a player has when whole.
std::int32_t full_health(const Scene& scene, const Rules& rules);

// It adds nothing but the occasion, so it is safe inside any loop.
inline void note_occasion(Scene& scene, const Occasion& occasion) {
    if (!scene.relics.empty() && scene.occasions.size() < kMostOccasions)
        scene.occasions.push_back(occasion);
}

// Lets each relic answer the occasions so far. Those that the answers cause wait for the next tick.
void run_relics(Scene& scene, const Stage& stage, Events& events);

}  // namespace gg
