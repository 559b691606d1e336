#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "content/level.hpp"
#include "content/rules.hpp"
#include "physics/bodies.hpp"
#include "physics/flow_field.hpp"
#include "physics/walkways.hpp"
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
    const physics::Walls& footing() const { return walls_and_pits ? *walls_and_pits : walls; }
    std::optional<int> node_at(Vec2 point) const { return walkways.node_at(footing(), point); }

    // The placed walls and pits that this terrain was built from.
    std::vector<Outline> placed_walls;
    std::vector<Box> pits;

    physics::Walls walls;
    std::optional<physics::Walls> walls_and_pits;  // only if there are pits
    physics::Walkways walkways;
    physics::FlowField near_paths;
    physics::FlowField far_paths;
};

enum class TickPart { Commands, Players, Enemies, Crowd, Shots, Loot, World };
inline constexpr Names<7> kTickPartNames{"commands", "players", "enemies", "crowd",
                                         "shots",    "loot",    "world"};

// The rules and level that a game is played with, and caches derived from them. None of this is
// game state: a game continues identically with a new LevelContext of the same rules and level.
struct Stage {
    Stage(Rules loaded_rules, Level loaded_level);

    const Rules rules;
    const Level level;
    const float largest_body;  // the farthest an enemy hurt box extends from the feet

    Terrain terrain;
    // Scratch buffers for moving the crowd and the bodies, kept so that a tick need not allocate.
    CrowdBuffers crowd;
    std::vector<physics::Body> bodies;
    std::vector<physics::Post> posts;
    // An optional profiler hook, called as each part of a tick ends. The rules never read a clock.
    std::function<void(TickPart)> lap;
};

// Returns the area that a hazard covers: its object's bounding box, grown to a minimum size.
Box hazard_area(const Thing& object, const HazardKind& kind);

// Rebuilds the terrain if the scene's placed walls or pits have changed since it was built.
void match_terrain(Stage& stage, const Scene& scene);

}  // namespace gg
