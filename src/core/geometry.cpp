#include "core/geometry.hpp"

#include <numbers>

namespace gg {
namespace {

// Sums the Taylor series whose first term is `term`, x to the `power`. Power 1 gives the sine and
// power 0 the cosine.
double taylor_sum(double term, int power, double x) {
    constexpr int kTerms = 7;  // exceeds float precision within 45 degrees of zero
    double sum = 0.0;
    for (int i = 0; i < kTerms; ++i) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
        power += 2;
    }
    return sum;
}

// Clips the interval [enter, leave] of a path to the slab from `low` to `high` on one axis. Returns
// false if nothing remains.
bool clip_to_slab(float start, float step, float low, float high, float& enter, float& leave) {
    if (step == 0.0f) return start >= low && start <= high;
    const float at_low = (low - start) / step;
    const float at_high = (high - start) / step;
    enter = std::max(enter, std::min(at_low, at_high));
    leave = std::min(leave, std::max(at_low, at_high));
    return enter <= leave;
}

// Calls `visit` with each x at which a closed outline crosses the horizontal line at `y`.
template <class Visit>
void for_each_crossing(const Outline& outline, float y, const Visit& visit) {
    if (!outline.closed || outline.points.empty()) return;
    Vec2 from = outline.points.back();
    for (const Vec2 to : outline.points) {
        if ((from.y > y) != (to.y > y))
            visit(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
        from = to;
    }
}

}  // namespace

Vec2 unit_vector(float degrees) {
    const double wrapped = std::fmod(static_cast<double>(degrees), 360.0);
    const double quarters = std::round(wrapped / 90.0);
    const double radians = (wrapped - quarters * 90.0) * std::numbers::pi / 180.0;

    Vec2 result{static_cast<float>(taylor_sum(1.0, 0, radians)),
                static_cast<float>(taylor_sum(radians, 1, radians))};
    for (int turn = (static_cast<int>(quarters) + 4) % 4; turn > 0; --turn) {
        result = perpendicular(result);
    }
    return result;
}

Vec2 rotated(Vec2 a, float degrees) {
    const Vec2 axis = unit_vector(degrees);
    return a * axis.x + perpendicular(a) * axis.y;
}

Vec2 fan_direction(Vec2 a, float fan_degrees, int index, int count) {
    const float offset = (static_cast<float>(index) + 0.5f) / static_cast<float>(count) - 0.5f;
    return rotated(a, offset * fan_degrees);
}

Vec2 rotate_toward(Vec2 a, Vec2 target, float max_degrees) {
    const Vec2 wanted = normalized(target, normalized(a));
    const bool within_limit =
        max_degrees >= 180.0f || dot(normalized(a), wanted) >= unit_vector(max_degrees).x;
    if (within_limit) return wanted * length(a);
    return rotated(a, cross(a, wanted) < 0.0f ? -max_degrees : max_degrees);
}

float distance_between(const Segment& a, const Segment& b) {
    if (intersect_segments(a, b)) return 0.0f;
    return std::sqrt(std::min({length_squared(a.from - closest_point(b, a.from)),
                               length_squared(a.to - closest_point(b, a.to)),
                               length_squared(b.from - closest_point(a, b.from)),
                               length_squared(b.to - closest_point(a, b.to))}));
}

std::optional<float> intersect_segments(const Segment& path, const Segment& other) {
    // Without this, rounding lets a path slip through the corner that two edges share.
    constexpr float kEndTolerance = 1e-4f;

    const Vec2 step = path.to - path.from;
    const Vec2 side = other.to - other.from;
    const float denominator = cross(step, side);
    if (denominator == 0.0f) return std::nullopt;

    const float along_path = cross(other.from - path.from, side) / denominator;
    const float along_other = cross(other.from - path.from, step) / denominator;
    if (along_path < 0.0f || along_path > 1.0f) return std::nullopt;
    if (along_other < -kEndTolerance || along_other > 1.0f + kEndTolerance) return std::nullopt;
    return along_path;
}

Box bounds_of(std::span<const Vec2> points) {
    if (points.empty()) return {};
    Box box{points.front(), points.front()};
    for (const Vec2 point : points) {
        box.min = {std::min(box.min.x, point.x), std::min(box.min.y, point.y)};
        box.max = {std::max(box.max.x, point.x), std::max(box.max.y, point.y)};
    }
    return box;
}

std::optional<float> intersect_box(const Segment& path, const Box& box) {
    const Vec2 step = path.to - path.from;
    float enter = 0.0f;
    float leave = 1.0f;
    if (!clip_to_slab(path.from.x, step.x, box.min.x, box.max.x, enter, leave)) return std::nullopt;
    if (!clip_to_slab(path.from.y, step.y, box.min.y, box.max.y, enter, leave)) return std::nullopt;
    return enter;
}

Outline outline_of(const Box& box) {
    return {.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

std::vector<Segment> edges_of(const Outline& outline) {
    const std::vector<Vec2>& points = outline.points;
    std::vector<Segment> edges;
    for (std::size_t i = 1; i < points.size(); ++i) edges.push_back({points[i - 1], points[i]});
    if (outline.closed && points.size() > 2) edges.push_back({points.back(), points.front()});
    return edges;
}

bool contains(const Outline& outline, Vec2 point) {
    bool inside = false;
    for_each_crossing(outline, point.y, [&](float x) { inside = inside != (x <= point.x); });
    return inside;
}

std::vector<float> crossings_at(const Outline& outline, float y) {
    std::vector<float> crossings;
    for_each_crossing(outline, y, [&](float x) { crossings.push_back(x); });
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

}  // namespace gg
