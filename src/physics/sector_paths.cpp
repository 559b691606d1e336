#include "physics/sector_paths.hpp"

#include <limits>

namespace gg::physics {
namespace {

constexpr std::int32_t kAreaUnreached = std::numeric_limits<std::int32_t>::max();

// Two nodes of one sector are at most this many steps apart in open ground.
constexpr int kSectorSpan = 2 * (Sector::kSide - 1);

// For each round of a search, the nodes at which it also starts in that round.
using DelayedStarts = std::array<NodeMask, 2 * kSectorSpan + 1>;

// The nodes that a search had reached one and two rounds before it reached the goal.
struct SectorSearch {
    NodeMask one_step_closer = 0;
    NodeMask two_steps_closer = 0;
    bool started_at_goal = false;
};

// A breadth-first search of one sector, which advances all its nodes at once. The goal must be
// connected to one of the starts.
SectorSearch search_sector(const Sector& sector, const DelayedStarts& starts, NodeMask goal) {
    SectorSearch search;
    NodeMask reached = 0;
    for (std::size_t round = 0; (reached & goal) == 0; ++round) {
        const NodeMask started = round < starts.size() ? starts[round] : 0;
        search = {reached, search.one_step_closer, (started & goal) != 0};
        reached = sector.spread(reached) | started;
    }
    return search;
}

}  // namespace

void SectorPaths::set_sources(const NavGrid& nav_grid, std::span<const std::int32_t> sources) {
    if (std::equal(sources.begin(), sources.end(), sources_.begin(), sources_.end())) return;
    sources_.assign(sources.begin(), sources.end());
    open_sources_.clear();
    steps_.assign(nav_grid.sectors().area_limit(), kAreaUnreached);
    reached_.clear();
    reached_.reserve(steps_.size());
    expanded_ = 0;
    for (const int node : sources) {
        if (!nav_grid.is_open(node)) continue;
        open_sources_.push_back(
            {node % nav_grid.lattice().columns, node / nav_grid.lattice().columns});
        steps_[reached_.emplace_back(nav_grid.area(node))] = 0;
    }
}

bool SectorPaths::reaches(const SectorGraph& graph, int area) {
    while (steps_[area] == kAreaUnreached && expanded_ < reached_.size()) {
        const int from = reached_[expanded_++];
        for (const SectorGraph::Border& border : graph.borders(from)) {
            if (steps_[border.area()] != kAreaUnreached) continue;
            steps_[border.area()] = steps_[from] + 1;
            reached_.push_back(border.area());
        }
    }
    return steps_[area] != kAreaUnreached;
}

// Returns the Manhattan distance to the nearest source, ignoring walls.
inline int SectorPaths::distance_to_source(GridPoint point) const {
    int nearest = std::numeric_limits<int>::max();
    for (const GridPoint source : open_sources_)
        nearest = std::min(
            nearest, std::abs(source.column - point.column) + std::abs(source.row - point.row));
    return nearest;
}

std::optional<int> SectorPaths::next(const NavGrid& nav_grid, int node) {
    if (open_sources_.empty() || !nav_grid.is_open(node)) return std::nullopt;
    const SectorGraph& graph = nav_grid.sectors();
    const int columns = nav_grid.lattice().columns;
    const GridPoint here{node % columns, node / columns};
    const int area = graph.area_at(here.column, here.row);
    // Once an area is reached, so is every area nearer to a source. Only those matter below.
    if (!reaches(graph, area)) return std::nullopt;

    // The exits are the sources in this area, or else the nodes that lead to a nearer area.
    const NodeMask here_bit = Sector::bit_at(here.column, here.row);
    NodeMask exits = 0;
    std::optional<int> across_border;
    for (const GridPoint source : open_sources_) {
        if (steps_[area] == 0 && graph.area_at(source.column, source.row) == area)
            exits |= Sector::bit_at(source.column, source.row);
    }
    for (const SectorGraph::Border& border : graph.borders(area)) {
        if (steps_[border.area()] >= steps_[area]) continue;
        const NodeMask nodes = graph.nodes_at(border);
        exits |= nodes;
        if ((nodes & here_bit) != 0) across_border = nav_grid.neighbour(node, border.side());
    }

    // An exit that is farther from a source starts later. In open ground that gives the same
    // diagonal paths as a search of the whole lattice.
    const int sector = graph.area(area).sector;
    const int earliest = distance_to_source(here) - kSectorSpan;
    DelayedStarts starts{};
    graph.for_each_node(sector, exits, [&](int column, int row) {
        starts[distance_to_source({column, row}) - earliest] |= Sector::bit_at(column, row);
    });
    const SectorSearch search = search_sector(graph.sector(sector), starts, here_bit);
    if (search.started_at_goal) return across_border;

    std::optional<int> best;
    nav_grid.for_each_step(node, [&](int to, bool is_diagonal) {
        const GridPoint there{to % columns, to / columns};
        if (graph.sector_at(there.column / Sector::kSide, there.row / Sector::kSide) != sector)
            return;
        const NodeMask closer = is_diagonal ? search.two_steps_closer : search.one_step_closer;
        if ((closer & Sector::bit_at(there.column, there.row)) != 0 && (is_diagonal || !best))
            best = to;
    });
    return best;
}

}  // namespace gg::physics
