#pragma once

#include <unordered_map>
#include <vector>

#include "sim/state/loot.hpp"

namespace gg::render {

// The enemies and props that are flashing white because they have just been hit.
class HitFlashes {
public:
    // Starts the entity's flash, or restarts it.
    void start(Serial id);
    // Ages every flash by one tick, and ends those that have expired.
    void update();
    bool contains(Serial id) const { return ages_.contains(id); }

private:
    using AgeMap = std::unordered_map<Serial, int>;

    AgeMap ages_;
    std::vector<AgeMap::node_type> spare_nodes_;  // reused, so that a hit does not allocate
};

}  // namespace gg::render
