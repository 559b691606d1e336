#pragma once

#include "bot/adventure/zone_map.hpp"

// Works out where to stand, and where to aim, to hit a switch with a volley.
namespace gg::bot {

// Returns a few shots from each zone in range, the easiest first.
const std::vector<SwitchShot>& shots_at(const Perception& perception, const ZoneMap& zones,
                                        const Switch& target);

// Returns the straight shot from `spot`, if there is one.
std::optional<SwitchShot> straight_shot_at(const Perception& perception, const ZoneMap& zones,
                                           const Switch& target, Vec2 spot);

// Returns the direction with the most room for error in which a volley from here turns the switch.
std::optional<Vec2> aim_at_switch(const Perception& perception, const Switch& target);

}  // namespace gg::bot
