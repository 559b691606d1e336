#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/simd.hpp"
#include "physics/distance_grid.hpp"
#include "physics/edge_cells.hpp"
#include "physics/edge_tree.hpp"

namespace gg::physics {

struct MoveResult {
    Vec2 position{};
    Vec2 velocity{};
    bool hit_wall = false;
};

// Collision queries against a level's fixed shapes, and the shapes placed on top of them. Results
// depend only on the present shapes, so there is no state here that a saved game could miss.
//
// Every shape is stored as two-sided edges. Concave shapes and thin fences then work like boxes,
// and we avoid Box2D's polygons, which abort on many shapes that Tiled can draw.
//
// This class is not thread-safe, because the queries share a buffer.
class Walls {
public:
    // The edge of `bounds` is a wall too.
    Walls(const Box& bounds, std::span<const Outline> shapes);

    // Replaces the placed shapes, at a cost that depends on them and not on the map. Returns boxes
    // that contain every shape that came or went.
    std::vector<Box> set_placed_shapes(std::span<const Outline> shapes);

    const DistanceGrid& grid() const { return grid_; }

    std::optional<RayHit> raycast(Vec2 from, Vec2 to) const;
    // Returns only the point that raycast would. For a short ray it is much faster.
    std::optional<Vec2> first_crossing(Vec2 from, Vec2 to) const;
    // Returns an edge that the line crosses, which need not be the nearest.
    std::optional<Segment> find_blocker(Vec2 from, Vec2 to) const;
    bool is_line_clear(Vec2 from, Vec2 to) const { return !find_blocker(from, to); }
    // Returns true if a circle can travel the whole line without touching a wall.
    bool is_path_clear(Vec2 from, Vec2 to, float radius) const;

    // Moves a circle for one tick at `velocity`. It never tunnels through a wall, however thin.
    // `bounce` is the restitution; with 0 the circle slides along walls.
    [[gnu::always_inline]] MoveResult move(Vec2 from, Vec2 velocity, float radius,
                                           float bounce) const {
        const Vec2 to = from + velocity;
        if (grid_.clear_disc_near(from, radius).contains(from, to)) return {to, velocity};
        return move_near_walls(from, velocity, radius, bounce);
    }
    // The same as move, for a caller that already knows that a wall may be near.
    MoveResult move_near_walls(Vec2 from, Vec2 velocity, float radius, float bounce) const;
    Vec2 slide(Vec2 from, Vec2 step, float radius) const {
        return move(from, step, radius, 0.0f).position;
    }

    // Returns the edges that may touch `area`. The span is valid until the next query.
    std::span<const Segment> edges_near(const Box& area) const;

private:
    std::span<const Segment> edges_around(Vec2 point, float reach) const;
    bool is_clear_on_grid(Vec2 from, Vec2 to) const;
    template <class Predicate>
    const Segment* find_edge_along(const Segment& path, float radius,
                                   const Predicate& predicate) const;

    Box bounds_;
    std::vector<Outline> placed_shapes_;
    EdgeTree fixed_edges_;
    EdgeTree placed_edges_;
    DistanceGrid grid_;
    EdgeCells cells_;
    mutable std::vector<Segment> query_buffer_;
};

// Tests lines from one point to many others. It remembers the shadows of the last four edges that
// blocked a line, because a few walls often hide a whole crowd.
class LineOfSight {
public:
    LineOfSight(const Walls& walls, Vec2 from) : walls_(&walls), from_(from) {}

    // A cheap test against those shadows. False means that is_clear_to must decide.
    bool is_known_hidden(Vec2 to) const {
        const Vec2 ray = to - from_;
        const Float4 past_first = first_x_ * ray.y - first_y_ * ray.x;
        const Float4 before_last = last_y_ * ray.x - last_x_ * ray.y;
        const Float4 at_edge = first_x_ * last_y_ - first_y_ * last_x_;
        return lane_bits((past_first > 0.0f) & (before_last > 0.0f) &
                         (past_first + before_last > at_edge)) != 0;
    }
    bool is_clear_to(Vec2 to);

private:
    const Walls* walls_;
    Vec2 from_;
    // The ends of an edge in each lane, relative to from_, in clockwise order.
    Float4 first_x_{};
    Float4 first_y_{};
    Float4 last_x_{};
    Float4 last_y_{};
    int next_lane_ = 0;
};

}  // namespace gg::physics
