#pragma once

#include <cstdint>
#include <vector>

#include "core/index_set.hpp"
#include "physics/spatial_grid.hpp"
#include "physics/walls.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

// Scratch buffers for move_crowd, kept so that a tick does not allocate. They are refilled every
// tick and hold no state.
//
// There is an agent for each living enemy. Its data is split by the loop that reads it, so that
// each loop stays in the processor's cache.
struct CrowdBuffers {
    // What the passes over the pairs need.
    struct Agent {
        Vec2 position{};
        Vec2 velocity{};
        float radius = 0.0f;
        float crush = 0.0f;
        bool fixed = false;   // other agents cannot push this one
        bool buried = false;  // it touches nothing but walls
    };
    // What the wall check after each pass needs.
    struct WallCheck {
        Vec2 checked_position{};     // where the last check left the agent
        physics::ClearDisc clear{};  // no wall or pit can stop it in here
    };
    // What is needed only once a tick, or only for a few agents.
    struct Source {
        Enemy* enemy = nullptr;
        Vec2 own_step{};    // the step that it chose, without knockback
        Vec2 step{};        // the whole of its step
        Vec2 stepped_to{};  // where that step ended, before any push
        bool in_control = false;
    };

    // These three are parallel arrays.
    std::vector<Agent> agents;
    std::vector<WallCheck> wall_checks;
    std::vector<Source> sources;

    physics::SpatialGrid grid;                            // of the agents, before any is pushed
    std::vector<physics::SpatialGrid::Pair> overlapping;  // the pairs that one pass separates

    IndexSet pushed;  // the agents that have been pushed since their last wall check

    void resize(std::size_t count) {
        pushed.grow_to(count);
        agents.resize(count);
        wall_checks.resize(count);
        sources.resize(count);
    }
};

}  // namespace gg
