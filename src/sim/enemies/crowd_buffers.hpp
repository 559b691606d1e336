#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "physics/walls.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

// Scratch buffers for move_crowd, kept so that a tick does not allocate. They are refilled every
// tick and hold no state.
struct CrowdBuffers {
    // A compact copy of the enemy data that the separation passes need, for cache efficiency.
    struct Agent {
        Vec2 position{};
        Vec2 checked_position{};  // the position after the last wall collision check
        Vec2 velocity{};
        float radius = 0.0f;
        float crush = 0.0f;
        std::int32_t bucket = 0;
        bool fixed = false;                     // other agents cannot push this one
        bool displaced = false;                 // the agent is in CrowdBuffers::displaced
        const physics::Walls* walls = nullptr;  // null if it passes through walls
        Enemy* enemy = nullptr;
    };

    std::vector<Agent> agents;
    std::vector<Agent*> displaced;  // the agents that were pushed; only these need a wall check
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;  // agents close enough to collide
    std::vector<std::int32_t> bucket_starts;                   // indices into `sorted`

    struct SortedAgent {
        Vec2 position{};
        float radius = 0.0f;
        std::int32_t agent = 0;
        std::int32_t bucket = 0;
    };
    std::vector<SortedAgent> sorted;  // ordered by bucket

    void displace(Agent& agent, Vec2 push) {
        agent.position += push;
        if (!std::exchange(agent.displaced, true)) displaced.push_back(&agent);
    }
};

}  // namespace gg
