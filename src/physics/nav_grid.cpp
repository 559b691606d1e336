#include "physics/nav_grid.hpp"

#include <limits>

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
    : lattice_(walls.grid().lattice()), nodes_(lattice_.size()) {
    for (int node = 0; node < size(); ++node) find_spot(walls, node, radius);
    // The outermost nodes are always blocked, so every open node has four neighbours.
    for (int node = 0; node < size(); ++node) {
        if (region(node) == kBlocked) continue;
        link(walls, node, East, radius);
        link(walls, node, South, radius);
    }
    label_regions();
}

void NavGrid::find_spot(const Walls& walls, int node, float radius) {
    const float clearance = walls.grid().at(node);
    if (clearance >= radius) {
        nodes_[node].region = kUnlabelled;
        return;
    }
    if (clearance == 0.0f || clearance < radius - kMaxShift) return;

    const Vec2 point = lattice_.position(node);
    const Vec2 spot = walls.slide(point, {}, radius);
    const Vec2 shift = spot - point;
    if (std::max(std::abs(shift.x), std::abs(shift.y)) > kMaxShift + kSpotSlack) return;
    if (!walls.is_path_clear(spot, spot, radius - kSpotSlack)) return;

    nodes_[node] = {.region = kUnlabelled,
                    .shift_x = static_cast<std::int8_t>(std::lround(shift.x * kShiftsPerPixel)),
                    .shift_y = static_cast<std::int8_t>(std::lround(shift.y * kShiftsPerPixel))};
}

void NavGrid::link(const Walls& walls, int node, Side side, float radius) {
    const int other = neighbour(node, side);
    if (region(other) == kBlocked) return;

    // With this much clearance at both ends, not even a corner can lie between them.
    const float clearance = std::min(walls.grid().at(node), walls.grid().at(other));
    const bool has_space = clearance * clearance >= length_squared({radius, Lattice::kSpacing / 2});
    if (!has_space && !can_step(walls, spot(node), spot(other), radius)) return;

    const Side opposite = kSides[(side + 2) % kSides.size()];
    nodes_[node].links |= static_cast<std::uint8_t>(1U << side);
    nodes_[other].links |= static_cast<std::uint8_t>(1U << opposite);
}

// A scanline flood fill: it labels a horizontal run of linked nodes at a time, for cache locality.
void NavGrid::label_regions() {
    std::vector<int> pending;
    const auto label_run = [&](int node, Region label) {
        while (linked(node, West)) --node;
        for (bool continues = true; continues; continues = linked(node++, East)) {
            nodes_[node].region = label;
            for (const Side side : {South, North}) {
                const int next = neighbour(node, side);
                if (!linked(node, side) || region(next) != kUnlabelled) continue;
                const bool run_is_pending =
                    linked(node, West) && linked(node - 1, side) && linked(next, West);
                if (!run_is_pending) pending.push_back(next);
            }
        }
    };

    Region label = kUnlabelled;
    for (int start = 0; start < size(); ++start) {
        if (region(start) != kUnlabelled) continue;
        label_run(start, ++label);
        while (!pending.empty()) {
            const int node = pending.back();
            pending.pop_back();
            if (region(node) == kUnlabelled) label_run(node, label);
        }
    }
}

Vec2 NavGrid::spot(int node) const {
    const Vec2 shift{static_cast<float>(nodes_[node].shift_x),
                     static_cast<float>(nodes_[node].shift_y)};
    return lattice_.position(node) + shift / kShiftsPerPixel;
}

int NavGrid::neighbour(int node, Side side) const {
    const std::array steps{1, lattice_.columns, -1, -lattice_.columns};
    return node + steps[side];
}

std::optional<int> NavGrid::node_at(const Walls& walls, Vec2 point) const {
    const int nearest = lattice_.nearest_node(point);
    if (walls.grid().clearance(point) > 0.0f && region(nearest) != kBlocked) return nearest;

    std::optional<int> best;
    float best_distance = std::numeric_limits<float>::max();
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const int node = lattice_.nearest_node(point + corner * (Lattice::kSpacing / 2));
        if (region(node) == kBlocked) continue;
        const float squared_distance = length_squared(spot(node) - point);
        if (squared_distance >= best_distance || !walls.is_line_clear(spot(node), point)) continue;
        best = node;
        best_distance = squared_distance;
    }
    return best;
}

std::optional<Vec2> NavGrid::nearest_spot(Vec2 point, std::span<const Region> regions) const {
    const auto is_wanted = [&](int node) {
        if (regions.empty()) return region(node) != kBlocked;
        return std::find(regions.begin(), regions.end(), region(node)) != regions.end();
    };
    point = clamped(point, {lattice_.origin, lattice_.position(size() - 1)});

    // Search squares of doubling size. A spot in a square's corner may not be the nearest, so only
    // spots within its inscribed circle count.
    const float map_span = distance(lattice_.origin, lattice_.position(size() - 1));
    for (float reach = 2 * Lattice::kSpacing;; reach *= 2) {
        const Box square = inflated({point, point}, reach + Lattice::kSpacing);
        const int first_column = lattice_.column_at(square.min.x);
        const int last_column = lattice_.column_at(square.max.x);
        std::optional<Vec2> best;
        float best_distance = reach * reach;
        for (int row = lattice_.row_at(square.min.y); row <= lattice_.row_at(square.max.y); ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                const int node = lattice_.node(column, row);
                if (!is_wanted(node) || length_squared(spot(node) - point) >= best_distance)
                    continue;
                best = spot(node);
                best_distance = length_squared(*best - point);
            }
        }
        if (best || reach > map_span) return best;
    }
}

}  // namespace gg::physics
