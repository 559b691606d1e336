#pragma once

#include <optional>
#include <vector>

#include "content/level/level.hpp"
#include "content/rules/rules.hpp"
#include "physics/flow_field.hpp"
#include "physics/nav_grid.hpp"
#include "physics/sector_paths.hpp"
#include "physics/walls.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Collision and navigation data, built from the level's walls and the scene's placed walls and
// pits. It is the same however those came to be there.
struct Terrain {
    // The pits given here are fixed, like the level's walls.
    Terrain(const Level& level, const Rules& rules, std::vector<Box> fixed_pits);

    // Returns the shapes that block walking: both walls and pits.
    const physics::Walls& walk_blockers() const { return walls_and_pits ? *walls_and_pits : walls; }
    std::optional<int> node_at(Vec2 point) const {
        return nav_grid.node_at(walk_blockers(), point);
    }

    // The placed walls and pits that this terrain has now. The fixed pits come first.
    std::vector<Outline> placed_walls;
    std::vector<Outline> scenery_walls;
    std::vector<Box> barriers;  // shut doors and solid breakables
    std::vector<Box> pits;
    std::size_t fixed_pit_count;

    physics::Walls walls;
    std::optional<physics::Walls> walls_and_pits;  // only if there are pits
    physics::NavGrid nav_grid;
    physics::FlowField near_paths;
    physics::SectorPaths far_paths;
};

// Returns the area that a hazard covers: its object's bounding box, grown to a minimum size.
Box hazard_area(const LevelObject& object, const HazardKind& kind);

// Returns the pits that a game on this level always has.
std::vector<Box> pits_in(const Level& level, const Rules& rules);

// Brings the terrain up to date with the scene's placed walls and pits. A change of walls measures
// only the ground near them again, and then labels the regions of the sector graph. A level's first
// pit costs as much as loading its walls.
// Returns boxes that contain every shape that came or went.
std::vector<Box> update_terrain(Terrain& terrain, const Level& level, const Rules& rules,
                                const Scene& scene);

}  // namespace gg
