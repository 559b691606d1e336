#pragma once

#include <unordered_map>
#include <vector>

#include "sim/state/loot.hpp"

namespace gg::render {

// The enemies and props that are flashing white because they have just been hit.
class HitFlashes {
public:
    // Starts the entity's flash and returns true, unless it has only just flashed. The pause keeps
    // something that is hit on every tick from staying white.
    bool start(Serial id);
    // Ages every flash by one tick, and ends those that have expired.
    void update();
    bool is_lit(Serial id) const;

private:
    using AgeMap = std::unordered_map<Serial, int>;

    AgeMap ages_;
    std::vector<AgeMap::node_type> spare_nodes_;  // reused, so that a hit does not allocate
};

}  // namespace gg::render
