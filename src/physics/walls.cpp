#include "physics/walls.hpp"

#include <tuple>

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

// The surroundings of a path. It rules out most edges with no division and no branch.
class Corridor {
public:
    Corridor(const Segment& path, float radius)
        : from_(path.from),
          along_(path.to - path.from),
          bounds_(inflated(bounds_of(path), radius + kMargin)),
          half_width_((radius + kMargin) * (std::abs(along_.x) + std::abs(along_.y))) {}

    bool may_touch(const Segment& edge) const {
        const float first = cross(along_, edge.from - from_);
        const float second = cross(along_, edge.to - from_);
        const Box box = bounds_of(edge);
        return std::max({std::min(first, second) - half_width_,
                         -std::max(first, second) - half_width_, box.min.x - bounds_.max.x,
                         bounds_.min.x - box.max.x, box.min.y - bounds_.max.y,
                         bounds_.min.y - box.max.y}) <= 0.0f;
    }

private:
    static constexpr float kMargin = 0.25f;  // for rounding

    Vec2 from_;
    Vec2 along_;
    Box bounds_;
    float half_width_;  // scaled by at least the path's length, as the cross products are
};

struct NearestEdge {
    Vec2 away{};  // from its nearest point to the point that was given
    float squared_distance = 0.0f;
    float next_squared_distance = 0.0f;  // of the second nearest edge
};

// Measures four edges at a time. Ties go to the first, so edges farther away change nothing. No
// edge has zero length. With no edges, the distances are greater than any map is wide.
inline NearestEdge find_nearest_edge(std::span<const Segment> edges, Vec2 point) {
    constexpr Float4 kFar{1e18f, 1e18f, 1e18f, 1e18f};
    constexpr Float4 kLanePositions{0.0f, 1.0f, 2.0f, 3.0f};
    constexpr Float4 kOne{1.0f, 1.0f, 1.0f, 1.0f};
    // The nearest and second nearest edges so far, in each lane.
    Float4 best = kFar;
    Float4 second = kFar;
    Float4 best_x{};
    Float4 best_y{};
    Float4 best_index{};
    const auto count = static_cast<int>(edges.size());
    for (int first = 0; first < count; first += kLanes) {
        // A short block repeats its last edge, and those lanes are then ignored.
        const Segment& a = edges[first];
        const Segment& b = edges[std::min(first + 1, count - 1)];
        const Segment& c = edges[std::min(first + 2, count - 1)];
        const Segment& d = edges[std::min(first + 3, count - 1)];
        const Float4 from_x{a.from.x, b.from.x, c.from.x, d.from.x};
        const Float4 from_y{a.from.y, b.from.y, c.from.y, d.from.y};
        const Float4 along_x = Float4{a.to.x, b.to.x, c.to.x, d.to.x} - from_x;
        const Float4 along_y = Float4{a.to.y, b.to.y, c.to.y, d.to.y} - from_y;

        Float4 x = point.x - from_x;
        Float4 y = point.y - from_y;
        const Float4 projection =
            (x * along_x + y * along_y) / (along_x * along_x + along_y * along_y);
        const Float4 fraction = min4(max4(projection, Float4{}), kOne);
        x -= along_x * fraction;
        y -= along_y * fraction;
        const Float4 squared = kLaneIndices < count - first ? x * x + y * y : kFar;

        best_x = squared < best ? x : best_x;
        best_y = squared < best ? y : best_y;
        best_index = squared < best ? kLanePositions + static_cast<float>(first) : best_index;
        second = min4(second, max4(best, squared));
        best = min4(best, squared);
    }
    const Float4 lowest = min_of_lanes(best);
    const int lane = static_cast<int>(min_of_lanes(best > lowest ? kFar : best_index)[0]) % kLanes;
    return {{best_x[lane], best_y[lane]},
            lowest[0],
            min_of_lanes(kLaneIndices == lane ? second : best)[0]};
}

// Pushes a circle out of the edges, deepest overlap first. That order lets it slide past the seam
// between two flush walls without catching on the hidden corner. Returns a lower bound on the
// distance from its centre to the edges afterwards.
float push_out(MoveResult& circle, std::span<const Segment> edges, float radius, float bounce) {
    constexpr int kMaxPushes = 4;
    constexpr float kTolerance = 0.001f;
    constexpr float kMinDistance = 1e-5f;  // any nearer, and there is no direction to push in
    const float clear = radius - kTolerance;

    for (int push = 0; push < kMaxPushes; ++push) {
        const NearestEdge nearest = find_nearest_edge(edges, circle.position);
        if (nearest.squared_distance >= clear * clear) return clear;
        const float gap = std::sqrt(nearest.squared_distance);
        if (gap < kMinDistance) break;

        const Vec2 normal = nearest.away / gap;
        circle.position += normal * radius - nearest.away;
        circle.hit_wall |= dot(circle.velocity, normal) < 0.0f;
        circle.velocity = bounce_off(circle.velocity, normal, bounce);

        // Usually no other edge is near enough for this push to have reached it.
        const float in_reach = 2 * radius - gap;
        if (nearest.next_squared_distance >= in_reach * in_reach) return clear;
    }
    return 0.0f;
}

bool crosses_any(const Segment& path, std::span<const Segment> edges) {
    return std::any_of(edges.begin(), edges.end(), [&](const Segment& edge) {
        return intersect_segments(path, edge).has_value();
    });
}

// Moves a circle by a step shorter than its radius. Returns false if it is stuck.
inline bool take_step(MoveResult& circle, Vec2 step, std::span<const Segment> edges, float radius,
                      float bounce) {
    const Vec2 before = circle.position;
    circle.position += step;
    const float clearance = push_out(circle, edges, radius, bounce);
    if (length_squared(circle.position - before) < clearance * clearance) return true;
    // In a gap narrower than the circle, one wall can push it through the other.
    if (!crosses_any({before, circle.position}, edges)) return true;
    circle = {before, {}, true};
    return false;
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
    cells_.set_placed_edges(placed_edges_.edges());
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
    if (reach <= EdgeCells::kReach) return cells_.edges_near(point);

    query_buffer_.clear();
    fixed_edges_.collect(box_around(point, reach), query_buffer_);
    const std::ptrdiff_t fixed_count = std::ssize(query_buffer_);
    placed_edges_.collect(box_around(point, reach), query_buffer_);
    // The tree's order depends on every placed wall, but a distant one must not break ties here. So
    // the placed edges get an insertion sort, which does not allocate.
    const auto is_before = [](const Segment& a, const Segment& b) {
        return std::tie(a.from.x, a.from.y, a.to.x, a.to.y) <
               std::tie(b.from.x, b.from.y, b.to.x, b.to.y);
    };
    const auto placed = query_buffer_.begin() + fixed_count;
    for (auto edge = placed; edge != query_buffer_.end(); ++edge)
        std::rotate(std::upper_bound(placed, edge, *edge, is_before), edge, edge + 1);
    return query_buffer_;
}

// A fast, conservative test that steps along the line by the grid's clearance (sphere tracing).
// False means that the exact test is needed.
bool Walls::is_clear_on_grid(Vec2 from, Vec2 to) const {
    constexpr float kMinStride = 2.0f;
    const float span = distance(from, to);
    const Vec2 direction = normalized(to - from);
    float travelled = 0.0f;
    while (travelled <= span) {
        const float clearance = grid_.clearance(from + direction * travelled);
        if (clearance < kMinStride) return false;
        travelled += clearance;
    }
    return true;
}

std::optional<RayHit> Walls::raycast(Vec2 from, Vec2 to) const {
    if (within(from, to, kMinRayLength) || is_clear_on_grid(from, to)) return std::nullopt;

    std::optional<RayHit> hit;
    fixed_edges_.raycast({from, to}, hit);
    placed_edges_.raycast({from, to}, hit);
    return hit;
}

// Tests at least the edges within `radius` of the path, and returns one that satisfies `predicate`.
// It walks the cells from the path's start, so it stops at the first wall that is in the way.
template <class Predicate>
const Segment* Walls::find_edge_along(const Segment& path, float radius,
                                      const Predicate& predicate) const {
    constexpr float kRoundingMargin = 0.5f;
    constexpr float kMinStride = 4.0f;
    const auto find_in = [&](std::span<const Segment> edges) {
        const auto found = std::find_if(edges.begin(), edges.end(), predicate);
        return found == edges.end() ? nullptr : &*found;
    };
    const float stride = 2 * (EdgeCells::kReach - radius - kRoundingMargin);
    if (stride < kMinStride || !contains(bounds_, path.from) || !contains(bounds_, path.to))
        return find_in(edges_near(inflated(bounds_of(path), radius + kRoundingMargin)));

    // A cell's reach is a square, so only the longer axis limits the stride.
    const Vec2 size = size_of(bounds_of(path));
    const int samples = static_cast<int>(std::max(size.x, size.y) / stride) + 1;
    const Vec2 step = (path.to - path.from) / static_cast<float>(samples);
    std::span<const Segment> tested;
    for (int sample = 0; sample < samples; ++sample) {
        const std::span<const Segment> edges =
            cells_.edges_near(path.from + step * (static_cast<float>(sample) + 0.5f));
        if (edges.empty() || edges.data() == tested.data()) continue;
        if (const Segment* const found = find_in(edges)) return found;
        tested = edges;
    }
    return nullptr;
}

std::optional<Segment> Walls::find_blocker(Vec2 from, Vec2 to) const {
    if (within(from, to, kMinRayLength)) return std::nullopt;
    const Segment line{from, to};
    const Corridor corridor(line, 0.0f);
    const Segment* const blocker = find_edge_along(line, 0.0f, [&](const Segment& edge) {
        return corridor.may_touch(edge) && intersect_segments(line, edge);
    });
    return blocker ? std::optional(*blocker) : std::nullopt;
}

std::optional<Vec2> Walls::first_crossing(Vec2 from, Vec2 to) const {
    if (within(from, to, kMinRayLength)) return std::nullopt;
    const Segment line{from, to};
    const Corridor corridor(line, 0.0f);
    std::optional<float> nearest;
    find_edge_along(line, 0.0f, [&](const Segment& edge) {
        const auto fraction =
            corridor.may_touch(edge) ? intersect_segments(line, edge) : std::nullopt;
        if (fraction) nearest = std::min(*fraction, nearest.value_or(1.0f));
        return false;
    });
    return nearest ? std::optional(lerp(from, to, *nearest)) : std::nullopt;
}

bool Walls::is_path_clear(Vec2 from, Vec2 to, float radius) const {
    const Segment path{from, to};
    const Corridor corridor(path, radius);
    return !find_edge_along(path, radius, [&](const Segment& edge) {
        return corridor.may_touch(edge) && distance_between(path, edge) < radius;
    });
}

[[gnu::flatten]] MoveResult Walls::move_near_walls(Vec2 from, Vec2 velocity, float radius,
                                                   float bounce) const {
    // A step shorter than the radius cannot carry the centre across an edge.
    constexpr float kStepFraction = 0.8f;

    const float max_step = radius * kStepFraction;
    MoveResult circle{from, velocity};
    if (within(velocity, {}, max_step)) {
        take_step(circle, velocity, edges_around(from, max_step + 2.0f * radius), radius, bounce);
        return circle;
    }

    const float speed = length(velocity);
    const std::span<const Segment> edges = edges_around(from, speed + 2.0f * radius);
    const float steps = std::ceil(speed / max_step);
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        if (!take_step(circle, circle.velocity / steps, edges, radius, bounce)) return circle;
    }
    if (!circle.hit_wall && within(circle.position, from + velocity, kMinRayLength)) {
        circle.position = from + velocity;  // discards the steps' rounding error
    }
    return circle;
}

bool LineOfSight::is_clear_to(Vec2 to) {
    const std::optional<Segment> blocker = walls_->find_blocker(from_, to);
    if (!blocker) return true;

    Vec2 first = blocker->from - from_;
    Vec2 last = blocker->to - from_;
    if (cross(first, last) < 0.0f) std::swap(first, last);
    // An edge that passes through from_ has no certain shadow.
    if (within(closest_point(*blocker, from_), from_, kMinRayLength)) return false;
    first_x_[next_lane_] = first.x;
    first_y_[next_lane_] = first.y;
    last_x_[next_lane_] = last.x;
    last_y_[next_lane_] = last.y;
    next_lane_ = (next_lane_ + 1) % kLanes;
    return false;
}

}  // namespace gg::physics
