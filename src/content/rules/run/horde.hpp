#pragma once

#include <cstdint>
#include <vector>

#include "content/ids.hpp"

namespace gg {
namespace xml {
class Element;
}
struct Rules;

// A stream of one kind of enemy.
struct Wave {
    EnemyKindId kind{};
    std::int32_t from_ticks = 0;
    float per_minute = 0.0f;
    float growth = 0.0f;  // added to `per_minute` each minute
    // It spawns during the first `for_ticks` of each `every_ticks`, and so always by default.
    std::int32_t every_ticks = 1;
    std::int32_t for_ticks = 1;

    bool is_spawning(std::int32_t tick) const {
        return tick > from_ticks && (tick - from_ticks - 1) % every_ticks < for_ticks;
    }
};

struct Horde {
    std::vector<Wave> waves{};
    float distance = 0.0f;  // how far from a player enemies spawn
    std::int32_t max_enemies = 0;
};

// Reads the element's <wave> children, and its attributes `rise_distance` and `most_enemies`.
Horde read_horde(const xml::Element& element, const Rules& rules);

}  // namespace gg
