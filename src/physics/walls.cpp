#include "physics/walls.hpp"

namespace gg::physics {
namespace {

// Box2D aborts on a ray of zero length.
constexpr float kMinRayLength = 0.01f;

std::vector<Segment> edges_of_all(std::span<const Outline> shapes,
                                  std::vector<Segment> edges = {}) {
    for (const Outline& shape : shapes) {
        for (const Segment& edge : edges_of(shape)) edges.push_back(edge);
    }
    return edges;
}

// Returns the bounding boxes of the shapes between the two lists' common start and common end.
std::vector<Box> bounds_of_differences(std::span<const Outline> a, std::span<const Outline> b) {
    const auto [a_first, b_first] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    const auto [a_last, b_last] = std::mismatch(a.rbegin(), std::reverse_iterator(a_first),
                                                b.rbegin(), std::reverse_iterator(b_first));
    std::vector<Box> boxes;
    for (const std::span<const Outline> changed :
         {std::span(a_first, a_last.base()), std::span(b_first, b_last.base())}) {
        for (const Outline& shape : changed) boxes.push_back(bounds_of(shape.points));
    }
    return boxes;
}

// Returns the vector from the nearest point on any edge to `point`. With no edges, the result is
// longer than any map is wide.
Vec2 offset_from_nearest_edge(std::span<const Segment> edges, Vec2 point) {
    constexpr float kFar = 1e9f;
    Vec2 away{kFar, 0.0f};
    for (const Segment& edge : edges) {
        const Vec2 offset = point - closest_point(edge, point);
        away = length_squared(offset) < length_squared(away) ? offset : away;
    }
    return away;
}

// Pushes a circle out of the edges, deepest overlap first. That order lets it slide past the seam
// between two flush walls without catching on the hidden corner. Returns a lower bound on the
// distance from its centre to the edges afterwards.
float push_out(MoveResult& circle, std::span<const Segment> edges, float radius, float bounce) {
    constexpr int kMaxPushes = 4;
    constexpr float kTolerance = 0.001f;

    for (int push = 0; push < kMaxPushes; ++push) {
        const Vec2 away = offset_from_nearest_edge(edges, circle.position);
        if (length(away) >= radius - kTolerance) return radius - kTolerance;
        const Vec2 normal = normalized(away);
        if (normal == Vec2{}) break;

        circle.position += normal * radius - away;
        circle.hit_wall = circle.hit_wall || dot(circle.velocity, normal) < 0.0f;
        circle.velocity = bounce_off(circle.velocity, normal, bounce);
    }
    return 0.0f;
}

bool crosses_any(const Segment& path, std::span<const Segment> edges) {
    return std::any_of(edges.begin(), edges.end(), [&](const Segment& edge) {
        return intersect_segments(path, edge).has_value();
    });
}

}  // namespace

Walls::Walls(const Box& bounds, std::span<const Outline> shapes)
    : bounds_(bounds),
      fixed_edges_(bounds, edges_of_all(shapes, edges_of(outline_of(bounds)))),
      placed_edges_(bounds, {}),
      grid_(bounds, shapes, fixed_edges_.edges()),
      cells_(bounds, fixed_edges_.edges()) {}

std::vector<Box> Walls::set_placed_shapes(std::span<const Outline> shapes) {
    std::vector<Box> changes = bounds_of_differences(placed_shapes_, shapes);
    if (changes.empty()) return changes;
    placed_shapes_.assign(shapes.begin(), shapes.end());
    placed_edges_ = EdgeTree(bounds_, edges_of_all(shapes));
    grid_.update(changes, shapes, placed_edges_.edges());
    return changes;
}

std::span<const Segment> Walls::edges_near(const Box& area) const {
    query_buffer_.clear();
    fixed_edges_.collect(area, query_buffer_);
    placed_edges_.collect(area, query_buffer_);
    return query_buffer_;
}

// May include more distant edges, because filtering them out costs more than testing them.
std::span<const Segment> Walls::edges_around(Vec2 point, float reach) const {
    if (reach > EdgeCells::kReach) return edges_near(box_around(point, reach));
    const std::span<const Segment> fixed = cells_.edges_near(point);
    if (placed_shapes_.empty()) return fixed;
    query_buffer_.assign(fixed.begin(), fixed.end());
    placed_edges_.collect(box_around(point, EdgeCells::kReach), query_buffer_);
    return query_buffer_;
}

// A fast, conservative test that steps along the line by the grid's clearance (sphere tracing).
// False means that the exact test is needed.
bool Walls::is_clear_on_grid(Vec2 from, Vec2 to, float radius) const {
    constexpr float kMinStride = 2.0f;
    const float span = distance(from, to);
    const Vec2 direction = normalized(to - from);
    float travelled = 0.0f;
    while (travelled <= span) {
        const float clearance = grid_.clearance(from + direction * travelled) - radius;
        if (clearance < kMinStride) return false;
        travelled += clearance;
    }
    return true;
}

std::optional<RayHit> Walls::raycast(Vec2 from, Vec2 to) const {
    if (within(from, to, kMinRayLength) || is_clear_on_grid(from, to, 0.0f)) return std::nullopt;

    std::optional<RayHit> hit;
    fixed_edges_.raycast({from, to}, hit);
    placed_edges_.raycast({from, to}, hit);
    return hit;
}

bool Walls::is_path_clear(Vec2 from, Vec2 to, float radius) const {
    if (is_clear_on_grid(from, to, radius)) return true;

    const Segment path{from, to};
    const std::span<const Segment> edges = edges_near(inflated(bounds_of(path), radius));
    return std::all_of(edges.begin(), edges.end(),
                       [&](const Segment& edge) { return distance_between(path, edge) >= radius; });
}

MoveResult Walls::move_near_walls(Vec2 from, Vec2 velocity, float radius, float bounce) const {
    // A step shorter than the radius cannot carry the centre across an edge.
    constexpr float kStepFraction = 0.8f;

    const float speed = length(velocity);
    const std::span<const Segment> edges = edges_around(from, speed + 2.0f * radius);
    const float steps = std::max(1.0f, std::ceil(speed / (radius * kStepFraction)));

    MoveResult circle{from, velocity};
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        const Vec2 before = circle.position;
        circle.position += circle.velocity / steps;
        const float clearance = push_out(circle, edges, radius, bounce);
        if (length_squared(circle.position - before) < clearance * clearance) continue;
        // In a gap narrower than the circle, one wall can push it through the other.
        if (crosses_any({before, circle.position}, edges)) return {before, {}, true};
    }
    if (!circle.hit_wall && within(circle.position, from + velocity, kMinRayLength)) {
        circle.position = from + velocity;  // discards the steps' rounding error
    }
    return circle;
}

bool LineOfSight::is_known_hidden(Vec2 to) const {
    return blocker_ && !within(from_, to, kMinRayLength) &&
           intersect_segments({from_, to}, *blocker_);
}

bool LineOfSight::is_clear_to(Vec2 to) {
    const std::optional<RayHit> hit = walls_->raycast(from_, to);
    if (hit) blocker_ = hit->edge;
    return !hit;
}

}  // namespace gg::physics
