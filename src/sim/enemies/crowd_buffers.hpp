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
    struct Member {
        Vec2 position{};
        Vec2 checked{};  // the position after the last wall collision check
        Vec2 velocity{};
        float radius = 0.0f;
        float crush = 0.0f;
        std::int32_t bucket = 0;
        bool fixed = false;                     // other agents cannot push this one
        bool jostled = false;                   // the agent is in CrowdBuffers::displaced
        const physics::Walls* walls = nullptr;  // null if it passes through walls
        Enemy* enemy = nullptr;
    };

    std::vector<Member> members;
    std::vector<Member*> jostled;  // the agents that were pushed; only these need a wall check
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;  // agents close enough to collide
    std::vector<std::int32_t> bucket_starts;                   // indices into `sorted`

    struct Entry {
        Vec2 position{};
        float radius = 0.0f;
        std::int32_t member = 0;
        std::int32_t bucket = 0;
    };
    std::vector<Entry> sorted;  // ordered by bucket

    void jostle(Member& member, Vec2 push) {
        member.position += push;
        if (!std::exchange(member.jostled, true)) jostled.push_back(&member);
    }
};

}  // namespace gg
