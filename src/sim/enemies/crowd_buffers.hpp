#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sim/state/enemy.hpp"

namespace gg {

// Working space for move_crowd, kept so that a tick need not allocate. It is filled afresh
// each tick, and carries nothing over.
struct CrowdBuffers {
    struct Member {
        Vec2 position{};
        float radius = 0.0f;
        Vec2 push{};  // owed from this pass
        Enemy* enemy = nullptr;
    };

    std::vector<Member> members;
    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;  // near enough to come to touch
    std::vector<std::int32_t> first_in_bucket;
    std::vector<std::int32_t> next_in_bucket;
};

}  // namespace gg
