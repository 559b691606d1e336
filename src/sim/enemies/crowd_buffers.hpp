#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "physics/walls.hpp"
#include "sim/state/enemy.hpp"

namespace gg {

// Working space for move_crowd, kept so that a tick need not allocate. It is filled afresh
// each tick, and carries nothing over.
struct CrowdBuffers {
    // All that the passes need of an enemy, so that they touch little memory.
    struct Member {
        Vec2 position{};
        Vec2 checked{};  // where the walls last had their say
        Vec2 velocity{};
        float radius = 0.0f;
        float crush = 0.0f;
        std::int32_t bucket = 0;
        bool fixed = false;                     // others give way to it
        bool jostled = false;                   // is in the list of that name
        const physics::Walls* walls = nullptr;  // none for one that passes through them
        Enemy* enemy = nullptr;
    };

    std::vector<Member> members;
    std::vector<Member*> jostled;  // those that have been pushed, who alone need a second look
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;  // near enough to come to touch
    std::vector<std::int32_t> bucket_starts;                   // in `sorted`

    struct Entry {
        Vec2 position{};
        float radius = 0.0f;
        std::int32_t member = 0;
        std::int32_t bucket = 0;
    };
    std::vector<Entry> sorted;  // by bucket

    void jostle(Member& member, Vec2 push) {
        member.position += push;
        if (!std::exchange(member.jostled, true)) jostled.push_back(&member);
    }
};

}  // namespace gg
