#include "physics/sector_paths.hpp"

#include <limits>

namespace gg::physics {
namespace {

constexpr std::int32_t kAreaUnreached = std::numeric_limits<std::int32_t>::max();

// For each round of a search, the nodes at which it also starts in that round. There is a round for
// each diagonal of a sector.
using DelayedStarts = std::array<NodeMask, 2 * Sector::kSide - 1>;

// With exits on two adjacent sides, one starts later the farther it is from their corner. In open
// ground that gives the same diagonal paths as a search of the whole lattice.
DelayedStarts delayed_starts(NodeMask exits, const std::array<bool, kSides.size()>& has_exit) {
    const auto delay = [&](int offset, Side low, Side high) {
        if (has_exit[low] == has_exit[high]) return 0;
        return has_exit[low] ? offset : Sector::kSide - 1 - offset;
    };
    DelayedStarts starts{};
    for (; exits != 0; exits &= exits - 1) {
        const int bit = std::countr_zero(exits);
        starts[delay(bit % Sector::kSide, West, East) + delay(bit / Sector::kSide, North, South)] |=
            NodeMask{1} << bit;
    }
    return starts;
}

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

    steps_.assign(nav_grid.sectors().area_limit(), kAreaUnreached);
    reached_.clear();
    reached_.reserve(steps_.size());
    expanded_ = 0;
    for (const int node : sources) {
        if (nav_grid.is_open(node)) steps_[reached_.emplace_back(nav_grid.area(node))] = 0;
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

std::optional<int> SectorPaths::next(const NavGrid& nav_grid, int node) {
    if (reached_.empty() || !nav_grid.is_open(node)) return std::nullopt;
    const SectorGraph& graph = nav_grid.sectors();
    const int columns = nav_grid.lattice().columns;
    const auto bit_of = [columns](int any) { return Sector::bit_at(any % columns, any / columns); };
    const int area = nav_grid.area(node);
    // Once an area is reached, so is every area nearer to a source. Only those matter below.
    if (!reaches(graph, area)) return std::nullopt;

    // The exits are the sources in this area, or else the nodes that lead to a nearer area.
    NodeMask exits = 0;
    for (const int source : sources_) {
        if (steps_[area] == 0 && nav_grid.is_open(source) && nav_grid.area(source) == area)
            exits |= bit_of(source);
    }
    std::array<bool, kSides.size()> has_exit{};
    std::optional<int> across_border;
    for (const SectorGraph::Border border : graph.borders(area)) {
        if (steps_[border.area()] >= steps_[area]) continue;
        const NodeMask nodes = graph.nodes_at(border);
        exits |= nodes;
        has_exit[border.side()] = true;
        if ((nodes & bit_of(node)) != 0) across_border = nav_grid.neighbour(node, border.side());
    }

    const int sector = graph.area(area).sector;
    const SectorSearch search =
        search_sector(graph.sector(sector), delayed_starts(exits, has_exit), bit_of(node));
    if (search.started_at_goal) return across_border;

    std::optional<int> best;
    nav_grid.for_each_step(node, [&](int to, bool is_diagonal) {
        if (graph.sector_at(to % columns / Sector::kSide, to / columns / Sector::kSide) != sector)
            return;
        const NodeMask closer = is_diagonal ? search.two_steps_closer : search.one_step_closer;
        if ((closer & bit_of(to)) != 0 && (is_diagonal || !best)) best = to;
    });
    return best;
}

}  // namespace gg::physics
