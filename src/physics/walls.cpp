#include "physics/walls.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace gg::physics {
namespace {

// Long edges are split, because the tree and the grid both work on an edge's bounding box.
constexpr float kMaxEdgeLength = 96.0f;
// Box2D aborts on a ray or an edge of zero length.
constexpr float kMinEdgeLength = 0.1f;
constexpr float kMinRayLength = 0.01f;
// Neighbouring edges share a leaf, because building a leaf costs more than testing a few edges.
constexpr std::size_t kEdgesPerLeaf = 4;

void add_edge(std::vector<Segment>& edges, const Segment& edge, const Box& bounds) {
    const float span = distance(edge.from, edge.to);
    if (span < kMinEdgeLength) return;

    const int pieces = static_cast<int>(std::ceil(span / kMaxEdgeLength));
    Vec2 from = edge.from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const float fraction = static_cast<float>(piece) / static_cast<float>(pieces);
        const Vec2 to = piece == pieces ? edge.to : lerp(edge.from, edge.to, fraction);
        if (overlap(bounds_of(Segment{from, to}), bounds)) edges.push_back({from, to});
        from = to;
    }
}

// Returns a point's Morton code (its position on the Z-order curve), by interleaving the bits of
// its coordinates.
std::uint32_t z_order(Vec2 offset) {
    constexpr int kBits = 16;
    constexpr float kLargest = (1 << kBits) - 1;
    const Vec2 inside = clamped(offset, {{}, {kLargest, kLargest}});
    const auto x = static_cast<std::uint32_t>(inside.x);
    const auto y = static_cast<std::uint32_t>(inside.y);
    std::uint32_t order = 0;
    for (int bit = 0; bit < kBits; ++bit) {
        order |= (x & (1U << bit)) << bit;
        order |= (y & (1U << bit)) << (bit + 1);
    }
    return order;
}

// Box2D's tree groups edges that are added consecutively. Adding them row by row would make
// branches as wide as the map, and every query would have to visit most of them.
std::vector<Segment> sorted_by_z_order(std::span<const Segment> edges, const Box& bounds) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> keys;  // Morton code, index in `edges`
    keys.reserve(edges.size());
    for (std::uint32_t index = 0; index < edges.size(); ++index)
        keys.emplace_back(z_order(edges[index].from - bounds.min), index);
    std::stable_sort(keys.begin(), keys.end());

    std::vector<Segment> sorted;
    sorted.reserve(edges.size());
    for (const auto& [order, index] : keys) sorted.push_back(edges[index]);
    return sorted;
}

std::vector<Segment> all_edges(const Box& bounds, std::span<const Outline> shapes) {
    std::vector<Segment> edges;
    for (const Segment& edge : edges_of(outline_of(bounds))) add_edge(edges, edge, bounds);
    for (const Outline& shape : shapes) {
        for (const Segment& edge : edges_of(shape)) add_edge(edges, edge, bounds);
    }
    return sorted_by_z_order(edges, bounds);
}

b2AABB as_aabb(const Box& box) {
    return {{box.min.x, box.min.y}, {box.max.x, box.max.y}};
}

std::span<const Segment> leaf_from(std::span<const Segment> edges, std::size_t first) {
    return edges.subspan(first, std::min(kEdgesPerLeaf, edges.size() - first));
}

// A leaf's user data points at the first of its edges.
std::span<const Segment> edges_in(const b2DynamicTree& tree, int proxy,
                                  std::span<const Segment> edges) {
    return leaf_from(edges, static_cast<const Segment*>(tree.GetUserData(proxy)) - edges.data());
}

// Box2D requires these two callback names.
// NOLINTBEGIN(readability-identifier-naming)
struct EdgeCollector {
    const b2DynamicTree& tree;
    std::span<const Segment> edges;
    Box area;
    std::vector<Segment>& found;

    bool QueryCallback(int proxy) {
        for (const Segment& edge : edges_in(tree, proxy, edges)) {
            if (overlap(bounds_of(edge), area)) found.push_back(edge);
        }
        return true;
    }
};

struct NearestCrossing {
    const b2DynamicTree& tree;
    std::span<const Segment> edges;
    Segment ray;
    std::optional<RayHit> hit{};

    // Returns the fraction of the ray that Box2D still needs to search.
    float RayCastCallback(const b2RayCastInput& input, int proxy) {
        float nearest = input.maxFraction;
        for (const Segment& edge : edges_in(tree, proxy, edges)) {
            const std::optional<float> fraction = intersect_segments(ray, edge);
            if (!fraction || *fraction > nearest) continue;

            Vec2 normal = normalized(perpendicular(edge.to - edge.from));
            if (dot(normal, ray.to - ray.from) > 0.0f) normal = -normal;
            hit = RayHit{*fraction, lerp(ray.from, ray.to, *fraction), normal};
            nearest = *fraction;
        }
        return nearest;
    }
};
// NOLINTEND(readability-identifier-naming)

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
    : edges_(all_edges(bounds, shapes)),
      grid_(bounds, shapes, edges_),
      cells_(bounds, edges_),
      tree_(std::make_unique<b2DynamicTree>()) {
    for (std::size_t first = 0; first < edges_.size(); first += kEdgesPerLeaf) {
        b2AABB leaf = as_aabb(bounds_of(edges_[first]));
        for (const Segment& edge : leaf_from(edges_, first)) leaf.Combine(as_aabb(bounds_of(edge)));
        tree_->CreateProxy(leaf, &edges_[first]);
    }
}

Walls::Walls(Walls&& other) noexcept = default;
Walls& Walls::operator=(Walls&& other) noexcept = default;
Walls::~Walls() = default;

std::span<const Segment> Walls::edges_near(const Box& area) const {
    query_buffer_.clear();
    EdgeCollector collector{*tree_, edges_, inflated(area, b2_aabbExtension), query_buffer_};
    tree_->Query(&collector, as_aabb(area));
    return query_buffer_;
}

// May include more distant edges, because filtering them out costs more than testing them.
std::span<const Segment> Walls::edges_around(Vec2 point, float reach) const {
    if (reach <= EdgeCells::kReach) return cells_.edges_near(point);
    return edges_near(inflated(Box{point, point}, reach));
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

    NearestCrossing nearest{*tree_, edges_, {from, to}};
    tree_->RayCast(&nearest, b2RayCastInput{{from.x, from.y}, {to.x, to.y}, 1.0f});
    return nearest.hit;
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

}  // namespace gg::physics
