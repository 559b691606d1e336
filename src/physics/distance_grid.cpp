#include "physics/distance_grid.hpp"

namespace gg::physics {
namespace {

Lattice lattice_over(const Box& bounds) {
    const Vec2 spans = size_of(bounds) / Lattice::kSpacing;
    return {bounds.min, static_cast<int>(std::ceil(spans.x)) + 1,
            static_cast<int>(std::ceil(spans.y)) + 1};
}

}  // namespace

DistanceGrid::DistanceGrid(const Box& bounds, std::span<const Outline> shapes,
                           std::span<const Segment> edges)
    : lattice_(lattice_over(bounds)),
      steps_(lattice_.size(), static_cast<std::uint8_t>(kFarthest / kStep)) {
    for (const Outline& shape : shapes) fill(shape);
    // The last column and row lie on the map's edge or just beyond it.
    for (int row = 0; row < lattice_.rows; ++row) {
        steps_[lattice_.node(lattice_.columns - 1, row)] = 0;
    }
    for (int column = 0; column < lattice_.columns; ++column) {
        steps_[lattice_.node(column, lattice_.rows - 1)] = 0;
    }
    for (const Segment& edge : edges) measure_from(edge);
}

void DistanceGrid::measure_from(const Segment& edge) {
    const Box near = grown(bounds_of(edge), kFarthest);
    const int first_column = lattice_.column_at(near.min.x);
    const int last_column = lattice_.column_at(near.max.x);
    const int last_row = lattice_.row_at(near.max.y);

    for (int row = lattice_.row_at(near.min.y); row <= last_row; ++row) {
        for (int column = first_column; column <= last_column; ++column) {
            std::uint8_t& steps = steps_[lattice_.node(column, row)];
            if (steps == 0) continue;
            const Vec2 point = lattice_.position(column, row);
            const float found = distance(point, closest_point(edge, point)) / kStep;
            if (found < static_cast<float>(steps)) steps = static_cast<std::uint8_t>(found);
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
                    steps_[lattice_.node(column, row)] = 0;
                }
            }
        }
    }
}

}  // namespace gg::physics
