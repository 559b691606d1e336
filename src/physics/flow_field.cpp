#include "physics/flow_field.hpp"

#include <cassert>
#include <limits>

namespace gg::physics {
namespace {

constexpr std::uint8_t kUnreached = std::numeric_limits<std::uint8_t>::max();

}  // namespace

FlowField::FlowField(const NavGrid& nav_grid, std::uint8_t max_steps)
    : max_steps_(max_steps), steps_(nav_grid.size(), kUnreached) {
    assert(max_steps < kUnreached);
}

void FlowField::set_sources(std::span<const std::int32_t> sources) {
    if (std::equal(sources.begin(), sources.end(), sources_.begin(), sources_.end())) return;

    for (const int node : reached_) steps_[node] = kUnreached;
    sources_.assign(sources.begin(), sources.end());
    reached_.assign(sources.begin(), sources.end());
    expanded_ = 0;
    for (const int node : sources) steps_[node] = 0;
}

bool FlowField::reaches(const NavGrid& nav_grid, int node) {
    while (steps_[node] == kUnreached && expanded_ < reached_.size()) {
        const int from = reached_[expanded_];
        if (steps_[from] >= max_steps_) break;
        ++expanded_;
        for (const Side side : kSides) {
            if (!nav_grid.linked(from, side)) continue;
            const int to = nav_grid.neighbour(from, side);
            if (steps_[to] != kUnreached) continue;
            steps_[to] = steps_[from] + 1;
            reached_.push_back(to);
        }
    }
    return steps_[node] != kUnreached;
}

std::optional<int> FlowField::next(const NavGrid& nav_grid, int node) {
    // Once a node is reached, so is every node nearer to a source. Only those matter below.
    if (!reaches(nav_grid, node)) return std::nullopt;

    int best = node;
    nav_grid.for_each_step(node, [&](int to, bool /*is_diagonal*/) {
        if (steps_[to] < steps_[best]) best = to;
    });
    if (best == node) return std::nullopt;
    return best;
}

}  // namespace gg::physics
