#include "physics/flow_field.hpp"

#include <limits>

namespace gg::physics {
namespace {

constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max();

}  // namespace

void FlowField::lead_to(const Walkways& walkways, std::span<const std::int32_t> sources) {
    if (steps_.empty()) steps_.assign(walkways.size(), kUnreached);
    if (std::equal(sources.begin(), sources.end(), sources_.begin(), sources_.end())) return;

    for (const int node : reached_) steps_[node] = kUnreached;
    sources_.assign(sources.begin(), sources.end());
    reached_.assign(sources.begin(), sources.end());
    spread_from_ = 0;
    for (const int node : sources) steps_[node] = 0;
}

bool FlowField::reaches(const Walkways& walkways, int node) {
    while (steps_[node] == kUnreached && spread_from_ < reached_.size()) {
        const int from = reached_[spread_from_];
        if (steps_[from] >= most_steps_) break;
        ++spread_from_;
        for (const Walkways::Side side : Walkways::kSides) {
            if (!walkways.linked(from, side)) continue;
            const int to = walkways.neighbour(from, side);
            if (steps_[to] != kUnreached) continue;
            steps_[to] = steps_[from] + 1;
            reached_.push_back(to);
        }
    }
    return steps_[node] != kUnreached;
}

std::optional<int> FlowField::next(const Walkways& walkways, int node) {
    // Once a node is reached, so is every node nearer to a source. Only those matter below.
    if (!reaches(walkways, node)) return std::nullopt;

    int best = node;
    for (const Walkways::Side side : Walkways::kSides) {
        if (!walkways.linked(node, side)) continue;
        const int ahead = walkways.neighbour(node, side);
        if (steps_[ahead] < steps_[best]) best = ahead;

        // A diagonal step is allowed when both L-shaped routes to that node are open.
        const Walkways::Side turn = Walkways::kSides[(side + 1) % Walkways::kSides.size()];
        const bool open = walkways.linked(node, turn) && walkways.linked(ahead, turn) &&
                          walkways.linked(walkways.neighbour(node, turn), side);
        const int diagonal = walkways.neighbour(ahead, turn);
        if (open && steps_[diagonal] < steps_[best]) best = diagonal;
    }
    if (best == node) return std::nullopt;
    return best;
}

}  // namespace gg::physics
