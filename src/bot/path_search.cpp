#include "bot/path_search.hpp"

#include <functional>

namespace gg::bot {
namespace {

constexpr std::int32_t kStraightCost = 10;
constexpr std::int32_t kDiagonalCost = 14;

// Slightly overestimates the minimum cost, which avoids most of the search.
std::int32_t heuristic_cost(const physics::Lattice& lattice, int from, int to) {
    const int across = std::abs(from % lattice.columns - to % lattice.columns);
    const int down = std::abs(from / lattice.columns - to / lattice.columns);
    const int min_cost =
        kStraightCost * std::abs(across - down) + kDiagonalCost * std::min(across, down);
    return min_cost + min_cost / 4;
}

}  // namespace

void PathSearch::prepare(const physics::Lattice& lattice, std::span<const Toll> tolls) {
    for (const int node : touched_) visits_[node] = {};
    touched_.clear();
    leads_.clear();
    visits_.resize(lattice.size());

    constexpr float kRoundUp = physics::Lattice::kSpacing - 0.01f;
    for (const auto& [area, steps] : tolls) {
        const int first_column = lattice.column_at(area.min.x + kRoundUp);
        const int last_column = lattice.column_at(area.max.x);
        const int last_row = lattice.row_at(area.max.y);
        for (int row = lattice.row_at(area.min.y + kRoundUp); row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                Visit& record = visits_[touched_.emplace_back(lattice.node(column, row))];
                record.toll = std::max(record.toll, steps);
            }
        }
    }
}

void PathSearch::reach(const physics::DistanceGrid& grid, int from, int to, std::int32_t step,
                       int goal) {
    // Penalise nodes next to walls and pits, because a human keeps clear of them.
    constexpr float kWallClearance = 10.0f;
    Visit& record = visits_[to];
    if (record.done) return;
    const std::int32_t toll = record.toll + (grid.at(to) < kWallClearance ? 1 : 0);
    const std::int32_t cost = visits_[from].cost + step + toll * kStraightCost;
    if (record.cost != 0 && record.cost <= cost) return;

    record.cost = cost;
    record.from = from;
    touched_.push_back(to);
    leads_.push_back({cost + heuristic_cost(grid.lattice(), to, goal), to});
    std::push_heap(leads_.begin(), leads_.end(), std::greater{});
}

std::span<const int> PathSearch::find(const physics::Walkways& walkways,
                                      const physics::DistanceGrid& grid,
                                      std::span<const Toll> tolls, int start, int goal) {
    using physics::Walkways;
    constexpr std::size_t kMostTouched = 400'000;
    prepare(grid.lattice(), tolls);
    reach(grid, start, start, kStraightCost, goal);

    Lead nearest{heuristic_cost(grid.lattice(), start, goal), start};
    while (!leads_.empty() && nearest.node != goal && touched_.size() < kMostTouched) {
        std::pop_heap(leads_.begin(), leads_.end(), std::greater{});
        const auto [promise, node] = leads_.back();
        leads_.pop_back();
        if (std::exchange(visits_[node].done, true)) continue;
        if (const Lead remaining{promise - visits_[node].cost, node}; nearest > remaining)
            nearest = remaining;

        for (const Walkways::Side side : Walkways::kSides) {
            if (!walkways.linked(node, side)) continue;
            const int ahead = walkways.neighbour(node, side);
            reach(grid, node, ahead, kStraightCost, goal);

            // A diagonal step is allowed if both of the two-step paths around it are open.
            const Walkways::Side turn = Walkways::kSides[(side + 1) % Walkways::kSides.size()];
            if (walkways.linked(node, turn) && walkways.linked(ahead, turn) &&
                walkways.linked(walkways.neighbour(node, turn), side))
                reach(grid, node, walkways.neighbour(ahead, turn), kDiagonalCost, goal);
        }
    }

    path_.assign(1, nearest.node);
    while (path_.back() != start) path_.push_back(visits_[path_.back()].from);
    std::reverse(path_.begin(), path_.end());
    return path_;
}

}  // namespace gg::bot
