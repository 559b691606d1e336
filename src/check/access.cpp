#include "check/access.hpp"

#include <deque>
#include <map>
#include <set>

#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

using physics::Lattice;
using physics::Walkways;

// The regions of open nodes are numbered from 1.
bool is_open(const Walkways& grid, int node) {
    return grid.region(node) > 0;
}

template <class Callback>
void for_each_node_in(const Lattice& lattice, const Box& area, const Callback& callback) {
    const int last_row = lattice.row_at(area.max.y + Lattice::kSpacing);
    const int last_column = lattice.column_at(area.max.x + Lattice::kSpacing);
    for (int row = lattice.row_at(area.min.y); row <= last_row; ++row) {
        for (int column = lattice.column_at(area.min.x); column <= last_column; ++column)
            callback(lattice.node(column, row));
    }
}

// Returns the distance of a full dodge roll, plus the distance that the player can run over the
// most forgiving pit before falling.
float max_pit_crossing(const Rules& rules) {
    std::int32_t totter_ticks = 0;
    for (const HazardKindId id : rules.hazards.ids()) {
        if (rules.hazards[id].style == HazardStyle::Pit)
            totter_ticks = std::max(totter_ticks, rules.hazards[id].warn_ticks);
    }
    const Tuning& tuning = rules.tuning;
    const float mean_roll_speed = (tuning.dodge.speed + tuning.player.run_speed) / 2;
    return mean_roll_speed * static_cast<float>(tuning.dodge.ticks) +
           tuning.player.run_speed * tuning.player.totter_share * static_cast<float>(totter_ticks);
}

std::optional<int> node_in_largest_area(const Walkways& grid) {
    std::map<Walkways::Region, int> sizes;
    std::optional<int> best;
    int largest = 0;
    for (int node = 0; node < grid.size(); ++node) {
        if (!is_open(grid, node) || ++sizes[grid.region(node)] <= largest) continue;
        ++largest;
        best = node;
    }
    return best;
}

}  // namespace

AccessMap::AccessMap(const Stage& stage, std::span<const Vec2> starts, bool with_largest_area)
    : stage_(&stage),
      over_pit_(stage.terrain.walkways.size()),
      access_(stage.terrain.walkways.size(), Access::Never) {
    if (!stage.terrain.pits.empty())
        grid_without_pits_.emplace(stage.terrain.walls, stage.rules.tuning.player.radius);

    const std::vector<int> nodes = find_start_nodes(starts, with_largest_area);
    mark_regions_of(nodes, grid_without_pits_ ? Access::Jetpack : Access::Foot);
    if (grid_without_pits_) mark_walks_and_rolls_from(nodes);
}

std::vector<int> AccessMap::find_start_nodes(std::span<const Vec2> starts,
                                             bool with_largest_area) const {
    std::vector<int> nodes;
    for (const Vec2 start : starts) {
        const Vec2 position = standing_room(*stage_, start);
        if (const auto node = grid().node_at(stage_->terrain.walls, position))
            nodes.push_back(*node);
    }
    if (with_largest_area) {
        if (const auto node = node_in_largest_area(stage_->terrain.walkways))
            nodes.push_back(*node);
    }
    return nodes;
}

void AccessMap::mark_regions_of(std::span<const int> nodes, Access access) {
    std::set<Walkways::Region> regions;
    for (const int node : nodes) regions.insert(grid().region(node));
    for (int node = 0; node < grid().size(); ++node) {
        if (is_open(grid(), node) && regions.contains(grid().region(node))) access_[node] = access;
    }
}

void AccessMap::mark_walks_and_rolls_from(std::span<const int> nodes) {
    for (const Box& pit : stage_->terrain.pits) {
        for_each_node_in(stage_->terrain.walls.grid().lattice(), pit, [&](int node) {
            if (contains(pit, grid().spot(node))) over_pit_[node] = true;
        });
    }

    // For each node, the fewest consecutive steps over a pit with which it can be reached.
    const int too_many = static_cast<int>(max_pit_crossing(stage_->rules) / Lattice::kSpacing) + 1;
    std::vector<int> steps_over_pit(access_.size(), too_many);
    std::deque<int> queue(nodes.begin(), nodes.end());
    for (const int node : nodes) steps_over_pit[node] = 0;

    for (; !queue.empty(); queue.pop_front()) {
        const int node = queue.front();
        if (!over_pit_[node]) access_[node] = Access::Foot;
        for (const Walkways::Side side : Walkways::kSides) {
            if (!grid().linked(node, side)) continue;
            const int next = grid().neighbour(node, side);
            const int steps = over_pit_[next] ? steps_over_pit[node] + 1 : 0;
            if (steps >= steps_over_pit[next]) continue;
            steps_over_pit[next] = steps;
            queue.push_back(next);
        }
    }
}

template <class Predicate>
Access AccessMap::easiest_near(const Box& area, float reach, const Predicate& predicate) const {
    const physics::Walls& walls = stage_->terrain.walls;
    Access easiest = Access::Never;
    for_each_node_in(walls.grid().lattice(), grown(area, reach + Lattice::kSpacing), [&](int node) {
        if (access_[node] <= easiest) return;
        // Players are not confined to the grid, so also try one last step toward the target.
        const Vec2 node_position = grid().spot(node);
        const Vec2 step = limited(clamped(node_position, area) - node_position, Lattice::kSpacing);
        if (predicate(node_position) ||
            predicate(walls.slide(node_position, step, stage_->rules.tuning.player.radius)))
            easiest = access_[node];
    });
    return easiest;
}

Access AccessMap::to_point(Vec2 point, float reach) const {
    const physics::Walls& walls = stage_->terrain.walls;
    const std::optional<int> nearest_node = grid().node_at(walls, point);
    if (nearest_node && access_[*nearest_node] == Access::Foot) return Access::Foot;

    return easiest_near({point, point}, reach, [&](Vec2 position) {
        return within(position, point, reach) && walls.clear_line(position, point);
    });
}

Access AccessMap::to_area(const Box& area) const {
    return easiest_near(area, 0.0f, [&](Vec2 position) { return contains(area, position); });
}

std::optional<Access> AccessMap::at(int node) const {
    if (!is_open(grid(), node) || over_pit_[node]) return std::nullopt;
    return access_[node];
}

}  // namespace gg::check
