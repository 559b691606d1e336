#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "physics/distance_grid.hpp"
#include "physics/edge_cells.hpp"

class b2DynamicTree;

namespace gg::physics {

struct RayHit {
    float share = 0.0f;  // of the way along the ray
    Vec2 point{};
    Vec2 normal{};  // faces the ray's start
};

struct Movement {
    Vec2 position{};
    Vec2 velocity{};
    bool hit_wall = false;
};

// The fixed shapes of a level. They are only ever queried, so they hold no state that a saved
// game could miss.
//
// Every shape is kept as its two-sided edges. That makes concave shapes and thin fences the
// same case as boxes, and spares us Box2D's polygons, which abort on much that Tiled can draw.
// One thread at a time: the queries share a buffer.
class Walls {
public:
    // The edge of `bounds` is a wall too.
    Walls(const Box& bounds, std::span<const Outline> shapes);
    Walls(Walls&& other) noexcept;
    Walls& operator=(Walls&& other) noexcept;
    ~Walls();

    const DistanceGrid& grid() const { return grid_; }

    std::optional<RayHit> cast(Vec2 from, Vec2 to) const;
    bool clear_line(Vec2 from, Vec2 to) const { return !cast(from, to); }
    // Whether a circle can travel the whole line untouched.
    bool clear_path(Vec2 from, Vec2 to, float radius) const;

    // Where a circle ends after one tick at `velocity`. It never crosses a wall, however thin.
    // `bounce` is the share of its speed into a wall that comes back; with 0 it slides.
    Movement move(Vec2 from, Vec2 velocity, float radius, float bounce) const {
        const float most_travel = std::abs(velocity.x) + std::abs(velocity.y);
        if (grid_.has_room(from, most_travel + radius)) return {from + velocity, velocity};
        return move_near_walls(from, velocity, radius, bounce);
    }
    Vec2 slide(Vec2 from, Vec2 step, float radius) const {
        return move(from, step, radius, 0.0f).position;
    }

    // The edges that may touch `area`. Valid until the next query.
    std::span<const Segment> edges_near(const Box& area) const;

private:
    Movement move_near_walls(Vec2 from, Vec2 velocity, float radius, float bounce) const;
    std::span<const Segment> edges_around(Vec2 point, float reach) const;
    bool plainly_clear(Vec2 from, Vec2 to, float radius) const;

    std::vector<Segment> edges_;
    DistanceGrid grid_;
    EdgeCells cells_;
    std::unique_ptr<b2DynamicTree> tree_;
    mutable std::vector<Segment> near_;
};

}  // namespace gg::physics
