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
bool is_open(const Walkways& ways, int node) {
    return ways.region(node) > 0;
}

template <class Visit>
void for_each_node_in(const Lattice& lattice, const Box& area, const Visit& visit) {
    const int last_row = lattice.row_at(area.max.y + Lattice::kSpacing);
    const int last_column = lattice.column_at(area.max.x + Lattice::kSpacing);
    for (int row = lattice.row_at(area.min.y); row <= last_row; ++row) {
        for (int column = lattice.column_at(area.min.x); column <= last_column; ++column)
            visit(lattice.node(column, row));
    }
}

// A whole roll, and then the run she has left before the most forgiving pit takes her.
float longest_leap(const Rules& rules) {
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

std::optional<int> node_in_largest_area(const Walkways& ways) {
    std::map<Walkways::Region, int> sizes;
    std::optional<int> best;
    int largest = 0;
    for (int node = 0; node < ways.size(); ++node) {
        if (!is_open(ways, node) || ++sizes[ways.region(node)] <= largest) continue;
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
        ways_without_pits_.emplace(stage.terrain.walls, stage.rules.tuning.player.radius);

    const std::vector<int> nodes = nodes_of(starts, with_largest_area);
    mark_regions_of(nodes, ways_without_pits_ ? Access::Jetpack : Access::Foot);
    if (ways_without_pits_) mark_walks_and_rolls_from(nodes);
}

std::vector<int> AccessMap::nodes_of(std::span<const Vec2> starts, bool with_largest_area) const {
    std::vector<int> nodes;
    for (const Vec2 start : starts) {
        const Vec2 place = standing_room(*stage_, start);
        if (const auto node = ways().node_at(stage_->terrain.walls, place)) nodes.push_back(*node);
    }
    if (with_largest_area) {
        if (const auto node = node_in_largest_area(stage_->terrain.walkways))
            nodes.push_back(*node);
    }
    return nodes;
}

void AccessMap::mark_regions_of(std::span<const int> nodes, Access access) {
    std::set<Walkways::Region> regions;
    for (const int node : nodes) regions.insert(ways().region(node));
    for (int node = 0; node < ways().size(); ++node) {
        if (is_open(ways(), node) && regions.contains(ways().region(node))) access_[node] = access;
    }
}

void AccessMap::mark_walks_and_rolls_from(std::span<const int> nodes) {
    for (const Box& pit : stage_->terrain.pits) {
        for_each_node_in(stage_->terrain.walls.grid().lattice(), pit, [&](int node) {
            if (contains(pit, ways().spot(node))) over_pit_[node] = true;
        });
    }

    // The fewest steps that she has been over a pit on reaching each node.
    const int too_many = static_cast<int>(longest_leap(stage_->rules) / Lattice::kSpacing) + 1;
    std::vector<int> steps_aloft(access_.size(), too_many);
    std::deque<int> waiting(nodes.begin(), nodes.end());
    for (const int node : nodes) steps_aloft[node] = 0;

    for (; !waiting.empty(); waiting.pop_front()) {
        const int node = waiting.front();
        if (!over_pit_[node]) access_[node] = Access::Foot;
        for (const Walkways::Side side : Walkways::kSides) {
            if (!ways().linked(node, side)) continue;
            const int next = ways().neighbour(node, side);
            const int steps = over_pit_[next] ? steps_aloft[node] + 1 : 0;
            if (steps >= steps_aloft[next]) continue;
            steps_aloft[next] = steps;
            waiting.push_back(next);
        }
    }
}

template <class Suits>
Access AccessMap::easiest_near(const Box& area, float reach, const Suits& suits) const {
    const physics::Walls& walls = stage_->terrain.walls;
    Access easiest = Access::Never;
    for_each_node_in(walls.grid().lattice(), grown(area, reach + Lattice::kSpacing), [&](int node) {
        if (access_[node] <= easiest) return;
        // She is not bound to the lattice, and can take a last step toward what she wants.
        const Vec2 spot = ways().spot(node);
        const Vec2 step = limited(clamped(spot, area) - spot, Lattice::kSpacing);
        if (suits(spot) || suits(walls.slide(spot, step, stage_->rules.tuning.player.radius)))
            easiest = access_[node];
    });
    return easiest;
}

Access AccessMap::to_point(Vec2 point, float reach) const {
    const physics::Walls& walls = stage_->terrain.walls;
    const std::optional<int> beside = ways().node_at(walls, point);
    if (beside && access_[*beside] == Access::Foot) return Access::Foot;

    return easiest_near({point, point}, reach, [&](Vec2 place) {
        return within(place, point, reach) && walls.clear_line(place, point);
    });
}

Access AccessMap::to_area(const Box& area) const {
    return easiest_near(area, 0.0f, [&](Vec2 place) { return contains(area, place); });
}

std::optional<Access> AccessMap::at(int node) const {
    if (!is_open(ways(), node) || over_pit_[node]) return std::nullopt;
    return access_[node];
}

}  // namespace gg::check
