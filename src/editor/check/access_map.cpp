#include "editor/check/access_map.hpp"

#include <deque>
#include <map>
#include <set>

#include "sim/world/ground.hpp"

namespace gg::check {
namespace {

using physics::Lattice;
using physics::NavGrid;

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

std::optional<int> node_in_largest_area(const NavGrid& grid) {
    std::map<physics::Region, int> sizes;
    std::optional<int> best;
    int largest = 0;
    for (int node = 0; node < grid.size(); ++node) {
        if (!grid.is_open(node) || ++sizes[grid.region(node)] <= largest) continue;
        ++largest;
        best = node;
    }
    return best;
}

}  // namespace

int max_steps_over_pit(const Rules& rules) {
    return static_cast<int>(max_pit_crossing(rules) / Lattice::kSpacing);
}

AccessMap::AccessMap(const LevelContext& context, std::span<const Vec2> starts,
                     bool with_largest_area)
    : context_(&context),
      over_pit_(context.terrain.nav_grid.size()),
      access_(context.terrain.nav_grid.size(), Access::Never) {
    if (!context.terrain.pits.empty())
        grid_without_pits_.emplace(context.terrain.walls, context.rules.tuning.player.radius);

    const std::vector<int> nodes = find_start_nodes(starts, with_largest_area);
    mark_regions_of(nodes, grid_without_pits_ ? Access::Jetpack : Access::Foot);
    if (grid_without_pits_) mark_walks_and_rolls_from(nodes);
}

std::vector<int> AccessMap::find_start_nodes(std::span<const Vec2> starts,
                                             bool with_largest_area) const {
    std::vector<int> nodes;
    for (const Vec2 start : starts) {
        const Vec2 position = nearest_standing_point(*context_, start);
        if (const auto node = grid().node_at(context_->terrain.walls, position))
            nodes.push_back(*node);
    }
    if (with_largest_area) {
        if (const auto node = node_in_largest_area(context_->terrain.nav_grid))
            nodes.push_back(*node);
    }
    return nodes;
}

void AccessMap::mark_regions_of(std::span<const int> nodes, Access access) {
    std::set<physics::Region> regions;
    for (const int node : nodes) {
        if (grid().is_open(node)) regions.insert(grid().region(node));
    }
    for (int node = 0; node < grid().size(); ++node) {
        if (grid().is_open(node) && regions.contains(grid().region(node))) access_[node] = access;
    }
}

void AccessMap::mark_walks_and_rolls_from(std::span<const int> nodes) {
    for (const Box& pit : context_->terrain.pits) {
        for_each_node_in(context_->terrain.walls.grid().lattice(), pit, [&](int node) {
            if (contains(pit, grid().spot(node))) over_pit_[node] = true;
        });
    }

    // For each node, the fewest consecutive steps over a pit with which it can be reached.
    const int too_many = max_steps_over_pit(context_->rules) + 1;
    std::vector<int> steps_over_pit(access_.size(), too_many);
    std::deque<int> queue(nodes.begin(), nodes.end());
    for (const int node : nodes) steps_over_pit[node] = 0;

    for (; !queue.empty(); queue.pop_front()) {
        const int node = queue.front();
        if (!over_pit_[node]) access_[node] = Access::Foot;
        for (const physics::Side side : physics::kSides) {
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
    const physics::Walls& walls = context_->terrain.walls;
    Access easiest = Access::Never;
    for_each_node_in(
        walls.grid().lattice(), inflated(area, reach + Lattice::kSpacing), [&](int node) {
            if (access_[node] <= easiest) return;
            // Players are not confined to the grid, so also try one last step toward the target.
            const Vec2 node_position = grid().spot(node);
            const Vec2 step =
                clamp_length(clamped(node_position, area) - node_position, Lattice::kSpacing);
            if (predicate(node_position) ||
                predicate(walls.slide(node_position, step, context_->rules.tuning.player.radius)))
                easiest = access_[node];
        });
    return easiest;
}

Access AccessMap::to_point(Vec2 point, float reach) const {
    const physics::Walls& walls = context_->terrain.walls;
    const std::optional<int> nearest_node = grid().node_at(walls, point);
    if (nearest_node && access_[*nearest_node] == Access::Foot) return Access::Foot;

    return easiest_near({point, point}, reach, [&](Vec2 position) {
        return within(position, point, reach) && walls.is_line_clear(position, point);
    });
}

Access AccessMap::to_area(const Box& area) const {
    return easiest_near(area, 0.0f, [&](Vec2 position) { return contains(area, position); });
}

std::optional<Access> AccessMap::at(int node) const {
    if (!grid().is_open(node) || over_pit_[node]) return std::nullopt;
    return access_[node];
}

}  // namespace gg::check
