#pragma once

#include <string>

#include "sim/level_context.hpp"

// Queries about the ground: where a character can stand, what is reachable, and which surface is
// underfoot.
namespace gg {

// Returns `point` if a character fits there, or else the nearest point where one does.
Vec2 nearest_standing_point(const LevelContext& context, Vec2 point);

// Returns `point` if it is outside every wall and pit, or else the nearest point that is.
Vec2 nearest_open_point(const LevelContext& context, Vec2 point);

// Returns true if a character can walk the straight line, at most brushing walls.
bool can_walk_straight(const LevelContext& context, Vec2 from, Vec2 to);

// Returns true if any player could walk to `point`.
bool is_reachable(const Scene& scene, const LevelContext& context, Vec2 point);
// Returns `point` if it is reachable, or else the nearest point that is.
Vec2 nearest_reachable_point(const Scene& scene, const LevelContext& context, Vec2 point);

// Returns the pit under `point`, or null.
const Hazard* pit_at(const Scene& scene, const LevelContext& context, Vec2 point);

// Returns the surface name at `point`. Later areas override earlier ones, and all override the
// tiles.
std::string surface_at(const Scene& scene, const Level& level, Vec2 point);

// Advances a gait by the distance travelled. Returns true if a foot landed.
bool advance_gait(float& gait, float travelled, float stride);

}  // namespace gg
