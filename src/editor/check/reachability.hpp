#pragma once

#include "editor/check/check_level.hpp"

namespace gg::check {

// Computes the report's access map, and adds a fault for each start or goal that is off the map,
// inside a wall or unreachable.
void check_reachability(LevelReport& report);

// Returns true for objects that players must be able to reach: chests, item boxes, loot, loot
// points, crate points, stalls and exits.
bool is_goal(const ObjectDef& def);

struct GoalTarget {
    Vec2 point{};
    float reach = 0.0f;
};

// Returns how near to which point a player must get, for any goal but an exit.
GoalTarget goal_target(const LevelContext& context, const InferredObject& goal);

}  // namespace gg::check
