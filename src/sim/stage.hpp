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

// The level's walls, with the scene's placed walls and pits, in the forms that the rules query.
struct Terrain {
    Terrain(const Level& level, std::vector<Outline> more_walls, std::vector<Box> all_pits,
            const Rules& rules);

    // What a walker keeps out of: walls, and pits as well.
    const physics::Walls& footing() const { return walls_and_pits ? *walls_and_pits : walls; }
    std::optional<int> node_at(Vec2 point) const { return walkways.node_at(footing(), point); }

    // Those it was built with.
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

// What a game is played on: its rules, its level, and caches made from them. Nothing in here is
// state. A new Stage of the same rules and level carries a game on exactly as the old one would.
struct Stage {
    Stage(Rules stage_rules, Level stage_level);

    const Rules rules;
    const Level level;
    const float largest_body;  // the farthest that any enemy's hurt box reaches from its feet

    Terrain terrain;
    // Working space for move_crowd and move_bodies, kept so that a tick need not allocate.
    CrowdBuffers crowd;
    std::vector<physics::Body> bodies;
    std::vector<physics::Post> posts;
    // If set, it is called as each part of a tick ends. The rules have no clock; a profiler does.
    std::function<void(TickPart)> lap;
};

// The ground that a hazard covers: its object's box, if that is large enough.
Box hazard_area(const Thing& thing, const HazardKind& kind);

// Rebuilds the terrain if the scene's placed walls and pits are not the ones it was built with.
void match_terrain(Stage& stage, const Scene& scene);

}  // namespace gg
