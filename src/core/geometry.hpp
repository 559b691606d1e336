#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "core/fields.hpp"

namespace gg {

// A position or a vector in map pixels. +y points down the screen.
struct Vec2 {
    float x = 0.0f;
    float y = 0.0f;

    GG_FIELDS(x, y)
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, float scale) {
    return {a.x * scale, a.y * scale};
}
constexpr Vec2 operator/(Vec2 a, float scale) {
    return {a.x / scale, a.y / scale};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
// Positive when b lies clockwise of a on the screen.
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
// Rotates `a` by 90 degrees, clockwise on the screen.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}
// The simulation uses this in place of std::lerp, whose formula differs between libraries.
constexpr float lerp(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}
constexpr float length_squared(Vec2 a) {
    return dot(a, a);
}
constexpr bool within(Vec2 a, Vec2 b, float radius) {
    return length_squared(a - b) <= radius * radius;
}
inline float length(Vec2 a) {
    return std::sqrt(length_squared(a));
}
inline float distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

// Returns `a` scaled to length 1, or `fallback` if `a` is too short to have a direction.
inline Vec2 normalized(Vec2 a, Vec2 fallback = {}) {
    constexpr float kMinLength = 1e-5f;
    const float size = length(a);
    return size < kMinLength ? fallback : a / size;
}

inline Vec2 clamp_length(Vec2 a, float max_length) {
    return length_squared(a) > max_length * max_length ? normalized(a) * max_length : a;
}

// Returns `a` with its length reduced by `amount`, but not below zero.
inline Vec2 reduce_length(Vec2 a, float amount) {
    const float size = length(a);
    return size <= amount ? Vec2{} : a * ((size - amount) / size);
}

// Returns `velocity` after hitting a surface. `restitution` is the fraction of the speed along the
// normal that is kept.
constexpr Vec2 bounce_off(Vec2 velocity, Vec2 normal, float restitution) {
    const float inward = std::min(dot(velocity, normal), 0.0f);
    return velocity - normal * (inward * (1.0f + restitution));
}

// Returns the unit vector `degrees` clockwise from east. Unlike the C library's sine and cosine, it
// is exact at right angles and identical on every platform.
Vec2 unit_vector(float degrees);
Vec2 rotated(Vec2 a, float degrees);
// Splits a fan centred on `a` into `count` equal slices, and returns `a` rotated to the middle of
// slice `index`. With one slice, the result is `a`.
Vec2 fan_direction(Vec2 a, float fan_degrees, int index, int count);
// Rotates `a` toward the direction of `target` by at most `max_degrees`, keeping its length.
Vec2 rotate_toward(Vec2 a, Vec2 target, float max_degrees);

// Rotating repeatedly by this angle spreads any number of points evenly round a circle.
inline constexpr float kGoldenAngle = 137.508f;

struct Segment {
    Vec2 from{};
    Vec2 to{};
};

inline Vec2 closest_point(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const float squared_length = length_squared(along);
    if (squared_length == 0.0f) return segment.from;
    const float projection =
        std::min(std::max(0.0f, dot(point - segment.from, along)), squared_length);
    return segment.from + along * (projection / squared_length);
}

float distance_between(const Segment& a, const Segment& b);
// Returns the fraction of `path` (0 to 1) at which it crosses `other`, if it does.
std::optional<float> intersect_segments(const Segment& path, const Segment& other);

// An axis-aligned rectangle.
struct Box {
    Vec2 min{};
    Vec2 max{};

    GG_FIELDS(min, max)
    bool operator==(const Box&) const = default;
};

constexpr Box box_around(Vec2 centre, Vec2 half_size) {
    return {centre - half_size, centre + half_size};
}
constexpr Box box_around(Vec2 centre, float half_side) {
    return box_around(centre, Vec2{half_side, half_side});
}
constexpr Vec2 centre_of(const Box& box) {
    return (box.min + box.max) / 2.0f;
}
constexpr Vec2 size_of(const Box& box) {
    return box.max - box.min;
}
constexpr Box translated(const Box& box, Vec2 offset) {
    return {box.min + offset, box.max + offset};
}
constexpr Box inflated(const Box& box, float margin) {
    return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}
// Returns the smallest box that contains both.
constexpr Box combined(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}
constexpr Vec2 clamped(Vec2 point, const Box& box) {
    return {std::max(box.min.x, std::min(point.x, box.max.x)),
            std::max(box.min.y, std::min(point.y, box.max.y))};
}
constexpr bool contains(const Box& box, Vec2 point) {
    return clamped(point, box) == point;
}
constexpr bool overlap(const Box& a, const Box& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

Box bounds_of(std::span<const Vec2> points);
constexpr Box bounds_of(const Segment& segment) {
    const auto [from, to] = segment;
    return {{std::min(from.x, to.x), std::min(from.y, to.y)},
            {std::max(from.x, to.x), std::max(from.y, to.y)}};
}
// Returns the fraction of `path` (0 to 1) at which it first touches `box`, or 0 if it starts
// inside.
std::optional<float> intersect_box(const Segment& path, const Box& box);

// A polygon if `closed`, otherwise a polyline.
struct Outline {
    std::vector<Vec2> points{};
    bool closed = true;

    GG_FIELDS(points, closed)
    bool operator==(const Outline&) const = default;
};

Outline outline_of(const Box& box);
std::vector<Segment> edges_of(const Outline& outline);
bool contains(const Outline& outline, Vec2 point);
// Returns the x coordinates at which a closed outline crosses the horizontal line at `y`, sorted.
// The interior lies between the first and second, the third and fourth, and so on.
std::vector<float> crossings_at(const Outline& outline, float y);

}  // namespace gg
