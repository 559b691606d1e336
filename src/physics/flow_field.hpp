#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/walkways.hpp"

namespace gg::physics {

// The way from anywhere to the nearest of a few source nodes.
//
// The search spreads only as far as it has been asked, and resumes when asked about somewhere
// farther. Its answers depend on the walkways and the sources alone, never on what was asked
// before, so it is a cache and not part of the game's state.
class FlowField {
public:
    // Nodes more than `most_steps` from every source have no way.
    explicit FlowField(std::int32_t most_steps) : most_steps_(most_steps) {}

    // Keeps what it knows if these are the sources it has.
    void lead_to(const Walkways& walkways, std::span<const std::int32_t> sources);

    bool reaches(const Walkways& walkways, int node);

    // The node to head for from `node`. None at a source, or where there is no way.
    std::optional<int> next(const Walkways& walkways, int node);

private:
    std::int32_t most_steps_;
    std::vector<std::int32_t> sources_;
    std::vector<std::int32_t> steps_;  // from each node to a source
    std::vector<int> reached_;         // nearest first
    std::size_t spread_from_ = 0;      // how many of those have passed the search on
};

}  // namespace gg::physics
