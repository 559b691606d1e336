#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "content/level/level.hpp"
#include "content/rules/rules.hpp"
#include "core/spare_vectors.hpp"
#include "physics/bodies.hpp"
#include "sim/enemies/crowd_buffers.hpp"
#include "sim/spatial_index.hpp"
#include "sim/state/scene.hpp"
#include "sim/terrain.hpp"

namespace gg {

enum class TickPart { Commands, Players, Enemies, Crowd, Shots, Loot, World };
inline constexpr Names<7> kTickPartNames{"commands", "players", "enemies", "crowd",
                                         "shots",    "loot",    "world"};

// The rules and level that a game is played with, and caches derived from them. None of this is
// game state: a game continues identically with a new LevelContext of the same rules and level.
struct LevelContext {
    LevelContext(Rules loaded_rules, Level loaded_level);

    const Rules rules;
    const Level level;

    Terrain terrain;
    mutable SpatialIndex index;  // a query fills it in, so it changes in a const context too
    // Scratch buffers for moving the crowd and the bodies, kept so that a tick need not allocate.
    CrowdBuffers crowd;
    std::vector<physics::Body> bodies;
    physics::SpatialGrid moving_bodies;
    mutable SpareVectors<Stack> spare_stack_lists;  // for Enemy::eaten_loot
    std::vector<bool> wire_states;                  // scratch: what each wire reads on this tick
    // An optional profiler hook, called as each part of a tick ends. The rules never read a clock.
    std::function<void(TickPart)> on_part_finished;
};

// Updates the terrain if the scene's placed walls, doors or pits have changed.
void sync_terrain(LevelContext& context, const Scene& scene);

}  // namespace gg
