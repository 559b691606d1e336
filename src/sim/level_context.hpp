#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "content/level/level.hpp"
#include "content/rules/rules.hpp"
#include "physics/bodies.hpp"
#include "physics/flow_field.hpp"
#include "physics/nav_grid.hpp"
#include "physics/walls.hpp"
#include "sim/enemies/crowd_buffers.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Collision and navigation data, built from the level's walls and the scene's placed walls and
// pits.
struct Terrain {
    Terrain(const Level& level, std::vector<Outline> extra_walls, std::vector<Box> all_pits,
            const Rules& rules);

    // Returns the shapes that block walking: both walls and pits.
    const physics::Walls& walk_blockers() const { return walls_and_pits ? *walls_and_pits : walls; }
    std::optional<int> node_at(Vec2 point) const {
        return nav_grid.node_at(walk_blockers(), point);
    }

    // The placed walls and pits that this terrain was built from.
    std::vector<Outline> placed_walls;
    std::vector<Box> pits;

    physics::Walls walls;
    std::optional<physics::Walls> walls_and_pits;  // only if there are pits
    physics::NavGrid nav_grid;
    physics::FlowField near_paths;
    physics::FlowField far_paths;
};

enum class TickPart { Commands, Players, Enemies, Crowd, Shots, Loot, World };
inline constexpr Names<7> kTickPartNames{"commands", "players", "enemies", "crowd",
                                         "shots",    "loot",    "world"};

// The rules and level that a game is played with, and caches derived from them. None of this is
// game state: a game continues identically with a new LevelContext of the same rules and level.
struct LevelContext {
    LevelContext(Rules loaded_rules, Level loaded_level);

    const Rules rules;
    const Level level;
    const float max_hurt_box_reach;  // the farthest an enemy hurt box extends from the feet

    Terrain terrain;
    // Scratch buffers for moving the crowd and the bodies, kept so that a tick need not allocate.
    CrowdBuffers crowd;
    std::vector<physics::Body> bodies;
    std::vector<physics::CircleObstacle> obstacles;
    // An optional profiler hook, called as each part of a tick ends. The rules never read a clock.
    std::function<void(TickPart)> on_part_finished;
};

// Returns the area that a hazard covers: its object's bounding box, grown to a minimum size.
Box hazard_area(const LevelObject& object, const HazardKind& kind);

// Rebuilds the terrain if the scene's placed walls or pits have changed since it was built.
void sync_terrain(LevelContext& context, const Scene& scene);

}  // namespace gg
