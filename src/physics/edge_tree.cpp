#include "physics/edge_tree.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace gg::physics {
namespace {

// Long edges are split, because the tree and the grid both work on an edge's bounding box.
constexpr float kMaxEdgeLength = 96.0f;
// Box2D aborts on an edge of zero length.
constexpr float kMinEdgeLength = 0.1f;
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

std::vector<Segment> split_edges(const Box& bounds, std::span<const Segment> edges) {
    std::vector<Segment> pieces;
    for (const Segment& edge : edges) add_edge(pieces, edge, bounds);
    return pieces;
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
    std::optional<RayHit>& hit;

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

}  // namespace

EdgeTree::EdgeTree(const Box& bounds, std::span<const Segment> edges)
    : edges_(sorted_by_z_order(split_edges(bounds, edges), bounds)),
      tree_(std::make_unique<b2DynamicTree>()) {
    for (std::size_t first = 0; first < edges_.size(); first += kEdgesPerLeaf) {
        b2AABB leaf = as_aabb(bounds_of(edges_[first]));
        for (const Segment& edge : leaf_from(edges_, first)) leaf.Combine(as_aabb(bounds_of(edge)));
        tree_->CreateProxy(leaf, &edges_[first]);
    }
}

EdgeTree::EdgeTree(EdgeTree&& other) noexcept = default;
EdgeTree& EdgeTree::operator=(EdgeTree&& other) noexcept = default;
EdgeTree::~EdgeTree() = default;

void EdgeTree::raycast(const Segment& ray, std::optional<RayHit>& hit) const {
    if (edges_.empty()) return;
    NearestCrossing nearest{*tree_, edges_, ray, hit};
    tree_->RayCast(
        &nearest,
        b2RayCastInput{{ray.from.x, ray.from.y}, {ray.to.x, ray.to.y}, hit ? hit->fraction : 1.0f});
}

void EdgeTree::collect(const Box& area, std::vector<Segment>& found) const {
    if (edges_.empty()) return;
    EdgeCollector collector{*tree_, edges_, inflated(area, b2_aabbExtension), found};
    tree_->Query(&collector, as_aabb(area));
}

}  // namespace gg::physics
