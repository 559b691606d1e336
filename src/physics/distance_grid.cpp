#include "physics/distance_grid.hpp"

namespace gg::physics {
namespace {

Lattice lattice_over(const Box& bounds) {
    const Vec2 cells = size_of(bounds) / Lattice::kSpacing;
    return {bounds.min, static_cast<int>(std::ceil(cells.x)) + 1,
            static_cast<int>(std::ceil(cells.y)) + 1};
}

}  // namespace

DistanceGrid::DistanceGrid(const Box& bounds, std::span<const Outline> shapes,
                           std::span<const Segment> edges)
    : lattice_(lattice_over(bounds)),
      distances_(lattice_.size(), static_cast<std::uint8_t>(kMaxDistance / kStep)) {
    for (const Outline& shape : shapes) fill(shape);
    // The last column and row lie on the map's edge or just beyond it.
    for (int row = 0; row < lattice_.rows; ++row) {
        distances_[lattice_.node(lattice_.columns - 1, row)] = 0;
    }
    for (int column = 0; column < lattice_.columns; ++column) {
        distances_[lattice_.node(column, lattice_.rows - 1)] = 0;
    }
    for (const Segment& edge : edges) measure_from(edge);
    fixed_distances_ = distances_;
}

void DistanceGrid::update(std::span<const Box> changes, std::span<const Outline> shapes,
                          std::span<const Segment> edges) {
    constexpr float kInfluence = kMaxDistance + Lattice::kSpacing;
    for (const Box& change : changes) {
        const Box area = inflated(change, kMaxDistance);
        for (int row = lattice_.row_at(area.min.y); row <= lattice_.row_at(area.max.y); ++row) {
            const int first = lattice_.node(lattice_.column_at(area.min.x), row);
            const int last = lattice_.node(lattice_.column_at(area.max.x), row);
            std::copy(&fixed_distances_[first], &fixed_distances_[last] + 1, &distances_[first]);
        }
    }
    // Applying a shape again changes nothing, so the test for nearness may be generous.
    const auto is_near_change = [&](const Box& box) {
        return std::any_of(changes.begin(), changes.end(), [&](const Box& change) {
            return overlap(inflated(change, kInfluence), inflated(box, kInfluence));
        });
    };
    for (const Outline& shape : shapes) {
        if (is_near_change(bounds_of(shape.points))) fill(shape);
    }
    for (const Segment& edge : edges) {
        if (is_near_change(bounds_of(edge))) measure_from(edge);
    }
}

// This is the slowest part of loading a large level, so closest_point is inlined by hand.
void DistanceGrid::measure_from(const Segment& edge) {
    // The lattice is copied because the compiler must assume that a byte write can change any
    // member.
    const Lattice lattice = lattice_;
    const Box area = inflated(bounds_of(edge), kMaxDistance);
    const int first_column = lattice.column_at(area.min.x);
    const int last_column = lattice.column_at(area.max.x);
    const int last_row = lattice.row_at(area.max.y);
    const Vec2 from = edge.from;
    const Vec2 direction = edge.to - from;
    const float squared_length = length_squared(direction);

    for (int row = lattice.row_at(area.min.y); row <= last_row; ++row) {
        std::uint8_t* const steps = &distances_[lattice.node(0, row)];
        for (int column = first_column; column <= last_column; ++column) {
            const Vec2 point = lattice.position(column, row);
            const float fraction =
                std::min(std::max(dot(point - from, direction) / squared_length, 0.0f), 1.0f);
            const auto measured =
                static_cast<int>(distance(point, from + direction * fraction) / kStep);
            steps[column] = static_cast<std::uint8_t>(std::min<int>(steps[column], measured));
        }
    }
}

void DistanceGrid::fill(const Outline& shape) {
    const Box box = bounds_of(shape.points);
    for (int row = lattice_.row_at(box.min.y); row <= lattice_.row_at(box.max.y); ++row) {
        const std::vector<float> crossings = crossings_at(shape, lattice_.position(0, row).y);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const int last = lattice_.column_at(crossings[i + 1]);
            for (int column = lattice_.column_at(crossings[i]); column <= last; ++column) {
                const float x = lattice_.position(column, row).x;
                if (x >= crossings[i] && x <= crossings[i + 1]) {
                    distances_[lattice_.node(column, row)] = 0;
                }
            }
        }
    }
}

}  // namespace gg::physics
