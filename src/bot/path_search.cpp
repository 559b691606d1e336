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

void PathSearch::prepare(const physics::Lattice& lattice, std::span<const AreaCost> area_costs) {
    for (const int node : touched_) records_[node] = {};
    touched_.clear();
    open_nodes_.clear();
    records_.resize(lattice.size());

    constexpr float kRoundUp = physics::Lattice::kSpacing - 0.01f;
    for (const auto& [area, steps] : area_costs) {
        const int first_column = lattice.column_at(area.min.x + kRoundUp);
        const int last_column = lattice.column_at(area.max.x);
        const int last_row = lattice.row_at(area.max.y);
        for (int row = lattice.row_at(area.min.y + kRoundUp); row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                NodeRecord& record = records_[touched_.emplace_back(lattice.node(column, row))];
                record.penalty = std::max(record.penalty, steps);
            }
        }
    }
}

void PathSearch::relax_edge(const physics::DistanceGrid& grid, int from, int to, std::int32_t step,
                            int goal) {
    // Penalise nodes next to walls and pits, because a human keeps clear of them.
    constexpr float kWallClearance = 10.0f;
    NodeRecord& record = records_[to];
    if (record.done) return;
    const std::int32_t penalty = record.penalty + (grid.at(to) < kWallClearance ? 1 : 0);
    const std::int32_t cost = records_[from].cost + step + penalty * kStraightCost;
    if (record.cost != 0 && record.cost <= cost) return;

    record.cost = cost;
    record.from = from;
    touched_.push_back(to);
    open_nodes_.push_back({cost + heuristic_cost(grid.lattice(), to, goal), to});
    std::push_heap(open_nodes_.begin(), open_nodes_.end(), std::greater{});
}

std::span<const int> PathSearch::find(const physics::NavGrid& nav_grid,
                                      const physics::DistanceGrid& grid,
                                      std::span<const AreaCost> area_costs, int start, int goal) {
    if (!search(nav_grid, grid, area_costs, start, goal))
        search(nav_grid, grid, area_costs, start, waypoint_toward(nav_grid, start, goal));
    return path_;
}

// Returns a node some way along a coarse path, near enough for one search to reach.
int PathSearch::waypoint_toward(const physics::NavGrid& nav_grid, int start, int goal) {
    constexpr int kWaypointSteps = 64;
    coarse_paths_.set_sources(nav_grid, {});  // the walls may have changed since the last search
    coarse_paths_.set_sources(nav_grid, std::array{goal});
    int node = start;
    for (int step = 0; step < kWaypointSteps; ++step)
        node = coarse_paths_.next(nav_grid, node).value_or(node);
    return node;
}

bool PathSearch::search(const physics::NavGrid& nav_grid, const physics::DistanceGrid& grid,
                        std::span<const AreaCost> area_costs, int start, int goal) {
    constexpr int kMaxExpansions = 12'000;  // bounds the work of one tick
    prepare(grid.lattice(), area_costs);
    relax_edge(grid, start, start, kStraightCost, goal);

    OpenNode nearest{heuristic_cost(grid.lattice(), start, goal), start};
    for (int expanded = 0;
         !open_nodes_.empty() && nearest.node != goal && expanded < kMaxExpansions;) {
        std::pop_heap(open_nodes_.begin(), open_nodes_.end(), std::greater{});
        const auto [estimated_cost, node] = open_nodes_.back();
        open_nodes_.pop_back();
        if (std::exchange(records_[node].done, true)) continue;
        ++expanded;
        if (const OpenNode remaining{estimated_cost - records_[node].cost, node};
            nearest > remaining)
            nearest = remaining;

        const int from = node;  // a lambda cannot capture a structured binding
        nav_grid.for_each_step(from, [&](int to, bool is_diagonal) {
            relax_edge(grid, from, to, is_diagonal ? kDiagonalCost : kStraightCost, goal);
        });
    }

    path_.assign(1, nearest.node);
    while (path_.back() != start) path_.push_back(records_[path_.back()].from);
    std::reverse(path_.begin(), path_.end());
    return nearest.node == goal;
}

}  // namespace gg::bot
