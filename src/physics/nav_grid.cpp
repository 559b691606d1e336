#include "physics/nav_grid.hpp"

#include <limits>
#include <utility>

namespace gg::physics {
namespace {

constexpr float kShiftsPerPixel = 16.0f;
constexpr float kMaxShift = Lattice::kSpacing / 2;
// A character that brushes a wall slides along it, so a gap may be slightly narrower than it is.
constexpr float kSpotSlack = 0.2f;
constexpr float kStepSlack = 0.5f;

// Returns true if a circle can get from `from` to `to`. To get round the corner at the mouth of a
// gap, the path may bend at its midpoint, and again at the midpoint of each half.
bool can_step(const Walls& walls, Vec2 from, Vec2 to, float radius, int bends = 2) {
    if (walls.is_path_clear(from, to, radius - kStepSlack)) return true;
    if (bends == 0) return false;
    const Vec2 bend = walls.slide(lerp(from, to, 0.5f), {}, radius);
    return can_step(walls, from, bend, radius, bends - 1) &&
           can_step(walls, bend, to, radius, bends - 1);
}

}  // namespace

NavGrid::NavGrid(const Walls& walls, float radius)
    : lattice_(walls.grid().lattice()),
      radius_(radius),
      nodes_(lattice_.size()),
      sectors_(lattice_) {
    update(walls, std::array{Box{lattice_.origin, lattice_.position(size() - 1)}});
}

void NavGrid::update(const Walls& walls, std::span<const Box> changes) {
    // A node reads the distance grid, and tests paths that may bend by a radius twice. The two
    // extra nodes make sure that the links at the edge of a range are unchanged.
    const float influence = DistanceGrid::kMaxDistance + 3 * radius_ + 2 * Lattice::kSpacing;
    const auto nodes_near = [&](const Box& change) {
        return lattice_.range_of(inflated(change, influence));
    };

    // The ranges may overlap, so each stage is finished for all of them before the next.
    for (const Box& change : changes)
        nodes_near(change).for_each(
            [&](int column, int row) { find_spot(walls, lattice_.node(column, row)); });
    for (const Box& change : changes) {
        nodes_near(change).for_each([&](int column, int row) {
            // The outermost nodes are always blocked, so they have no links.
            if (column == lattice_.columns - 1 || row == lattice_.rows - 1) return;
            update_link(walls, lattice_.node(column, row), East);
            update_link(walls, lattice_.node(column, row), South);
        });
    }
    for (const Box& change : changes) {
        SectorGraph::sectors_of(nodes_near(change)).for_each([&](int column, int row) {
            sectors_.set_sector(sectors_.sector_at(column, row), sector_at(column, row));
        });
    }
    for (const Box& change : changes)
        sectors_.update_borders(SectorGraph::sectors_of(nodes_near(change)));
    sectors_.label_regions();
}

void NavGrid::find_spot(const Walls& walls, int node) {
    const float clearance = walls.grid().at(node);
    Node& entry = nodes_[node];
    entry = {.is_open = clearance >= radius_, .links = entry.links};
    if (entry.is_open || clearance == 0.0f || clearance < radius_ - kMaxShift) return;

    const Vec2 point = lattice_.position(node);
    const Vec2 spot = walls.slide(point, {}, radius_);
    const Vec2 shift = spot - point;
    if (std::max(std::abs(shift.x), std::abs(shift.y)) > kMaxShift + kSpotSlack) return;
    if (!walls.is_path_clear(spot, spot, radius_ - kSpotSlack)) return;

    entry.is_open = true;
    entry.shift_x = static_cast<std::int8_t>(std::lround(shift.x * kShiftsPerPixel));
    entry.shift_y = static_cast<std::int8_t>(std::lround(shift.y * kShiftsPerPixel));
}

void NavGrid::update_link(const Walls& walls, int node, Side side) {
    const int other = neighbour(node, side);
    // With this much clearance at both ends, not even a corner can lie between them.
    const float clearance = std::min(walls.grid().at(node), walls.grid().at(other));
    const bool has_space =
        clearance * clearance >= length_squared({radius_, Lattice::kSpacing / 2});
    const bool is_linked = is_open(node) && is_open(other) &&
                           (has_space || can_step(walls, spot(node), spot(other), radius_));
    if (is_linked == linked(node, side)) return;

    nodes_[node].links ^= static_cast<std::uint8_t>(1U << side);
    nodes_[other].links ^= static_cast<std::uint8_t>(1U << opposite_of(side));
}

// Packs the nodes of the sector in this column and row of sectors into bitboards.
Sector NavGrid::sector_at(int column, int row) const {
    const GridRange nodes{column * Sector::kSide, row * Sector::kSide,
                          std::min((column + 1) * Sector::kSide, lattice_.columns) - 1,
                          std::min((row + 1) * Sector::kSide, lattice_.rows) - 1};
    Sector sector;
    nodes.for_each([&](int node_column, int node_row) {
        const int node = lattice_.node(node_column, node_row);
        const NodeMask bit = Sector::bit_at(node_column, node_row);
        sector.open |= is_open(node) ? bit : 0;
        sector.linked_east |= linked(node, East) ? bit : 0;
        sector.linked_south |= linked(node, South) ? bit : 0;
    });
    return sector;
}

Vec2 NavGrid::spot(int node) const {
    const Vec2 shift{static_cast<float>(nodes_[node].shift_x),
                     static_cast<float>(nodes_[node].shift_y)};
    return lattice_.position(node) + shift / kShiftsPerPixel;
}

std::optional<int> NavGrid::node_at(const Walls& walls, Vec2 point) const {
    const int nearest = lattice_.nearest_node(point);
    if (walls.grid().clearance(point) > 0.0f && is_open(nearest)) return nearest;

    std::optional<int> best;
    float best_distance = std::numeric_limits<float>::max();
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const int node = lattice_.nearest_node(point + corner * (Lattice::kSpacing / 2));
        if (!is_open(node)) continue;
        const float squared_distance = length_squared(spot(node) - point);
        if (squared_distance >= best_distance || !walls.is_line_clear(spot(node), point)) continue;
        best = node;
        best_distance = squared_distance;
    }
    return best;
}

std::optional<Vec2> NavGrid::nearest_spot(Vec2 point, std::span<const Region> regions) const {
    point = clamped(point, {lattice_.origin, lattice_.position(size() - 1)});

    // Search squares of doubling size. A spot in a square's corner may not be the nearest, so only
    // spots within its inscribed circle count.
    const float map_span = distance(lattice_.origin, lattice_.position(size() - 1));
    for (float reach = 2 * Lattice::kSpacing;; reach *= 2) {
        // Ties go to the lower node.
        std::pair<float, int> best{reach * reach, -1};
        const auto consider = [&](int column, int row) {
            const int node = lattice_.node(column, row);
            best = std::min(best, {length_squared(spot(node) - point), node});
        };
        const GridRange square = lattice_.range_of(box_around(point, reach + Lattice::kSpacing));
        SectorGraph::sectors_of(square).for_each([&](int column, int row) {
            const Box spots = inflated(
                {lattice_.position(column * Sector::kSide, row * Sector::kSide),
                 lattice_.position((column + 1) * Sector::kSide, (row + 1) * Sector::kSide)},
                Lattice::kSpacing);
            if (length_squared(clamped(point, spots) - point) > best.first) return;
            const int sector = sectors_.sector_at(column, row);
            sectors_.for_each_node(sector, sectors_.nodes_in(sector, regions), consider);
        });
        if (best.second >= 0) return spot(best.second);
        if (reach > map_span) return std::nullopt;
    }
}

}  // namespace gg::physics
