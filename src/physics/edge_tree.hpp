#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.hpp"

class b2DynamicTree;

namespace gg::physics {

struct RayHit {
    float fraction = 0.0f;  // how far along the ray, from 0 to 1
    Vec2 point{};
    Vec2 normal{};  // faces the ray's start
};

// The edges of some shapes, in a bounding volume hierarchy.
class EdgeTree {
public:
    // Edges outside `bounds` are left out.
    EdgeTree(const Box& bounds, std::span<const Segment> edges);
    EdgeTree(EdgeTree&& other) noexcept;
    EdgeTree& operator=(EdgeTree&& other) noexcept;
    ~EdgeTree();

    std::span<const Segment> edges() const { return edges_; }

    // Replaces `hit` if the ray meets an edge no farther along. The ray must have some length.
    void raycast(const Segment& ray, std::optional<RayHit>& hit) const;
    // Appends the edges that may touch `area`.
    void collect(const Box& area, std::vector<Segment>& found) const;

private:
    std::vector<Segment> edges_;
    std::unique_ptr<b2DynamicTree> tree_;
};

}  // namespace gg::physics
