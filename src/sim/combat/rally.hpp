#pragma once

#include "sim/events.hpp"
#include "sim/state/scene.hpp"

// A rally counts killing volleys in a row. A volley that hurts without killing keeps it going. A
// miss, a hit on the player or a few idle seconds end it.
namespace gg {

// Returns the factor on the gold that the player's kills earn. The first volley earns no extra.
float rally_multiplier(const Player& player, const Tuning& tuning);

void begin_rally_volley(Player& player, std::int32_t longest_flight_ticks, const Tuning& tuning,
                        Events& events);

// Call this whenever the player's loot hurts an enemy.
void record_rally_hit(Scene& scene, Player& player, bool killed, const Tuning& tuning,
                      Events& events);

void end_rally(Player& player, Events& events);

void update_rallies(Scene& scene, Events& events);

}  // namespace gg
