#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "core/fields.hpp"

namespace gg {

// A point or a step in map pixels; +y is down the screen.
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
constexpr Vec2 quarter_turn(Vec2 a) {
    return {-a.y, a.x};
}
// The simulation uses this in place of std::lerp, whose formula differs between libraries.
constexpr float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}
constexpr float length_squared(Vec2 a) {
    return dot(a, a);
}
constexpr bool within(Vec2 a, Vec2 b, float reach) {
    return length_squared(a - b) <= reach * reach;
}
inline float length(Vec2 a) {
    return std::sqrt(length_squared(a));
}
inline float distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

// Of length 1, or `fallback` when `a` is too short to have a direction.
inline Vec2 normalized(Vec2 a, Vec2 fallback = {}) {
    constexpr float kShortest = 1e-5f;
    const float size = length(a);
    return size < kShortest ? fallback : a / size;
}

inline Vec2 limited(Vec2 a, float longest) {
    return length_squared(a) > longest * longest ? normalized(a) * longest : a;
}

// `a` with its length reduced, down to nothing.
inline Vec2 shortened(Vec2 a, float loss) {
    const float size = length(a);
    return size <= loss ? Vec2{} : a * ((size - loss) / size);
}

// `velocity` after meeting a surface that returns `bounce` of the speed along its normal.
constexpr Vec2 rebounded(Vec2 velocity, Vec2 normal, float bounce) {
    const float inward = std::min(dot(velocity, normal), 0.0f);
    return velocity - normal * (inward * (1.0f + bounce));
}

// The unit vector `degrees` clockwise from east. Exact at right angles, and the same on every
// machine, which the C library's sine does not promise.
Vec2 heading(float degrees);
Vec2 rotated(Vec2 a, float degrees);
// The middle of the `index`th of `count` equal slices of a fan round `a`, so a lone one is `a`.
Vec2 fanned(Vec2 a, float fan_degrees, int index, int count);
// `a`, of the same length, turned toward `way` by no more than `most_degrees`.
Vec2 turned_toward(Vec2 a, Vec2 way, float most_degrees);

// Turning by this again and again spreads any number of things evenly round a circle.
inline constexpr float kGoldenAngle = 137.508f;

struct Segment {
    Vec2 from{};
    Vec2 to{};
};

inline Vec2 closest_point(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const float span = length_squared(along);
    if (span == 0.0f) return segment.from;
    const float reach = std::min(std::max(0.0f, dot(point - segment.from, along)), span);
    return segment.from + along * (reach / span);
}

float distance_between(const Segment& a, const Segment& b);
// How far along `path`, from 0 to 1, it crosses `other`.
std::optional<float> crossing(const Segment& path, const Segment& other);

// An upright rectangle.
struct Box {
    Vec2 min{};
    Vec2 max{};

    GG_FIELDS(min, max)
    bool operator==(const Box&) const = default;
};

constexpr Box box_around(Vec2 centre, Vec2 half_size) {
    return {centre - half_size, centre + half_size};
}
constexpr Vec2 centre_of(const Box& box) {
    return (box.min + box.max) / 2.0f;
}
constexpr Vec2 size_of(const Box& box) {
    return box.max - box.min;
}
constexpr Box moved(const Box& box, Vec2 step) {
    return {box.min + step, box.max + step};
}
constexpr Box grown(const Box& box, float margin) {
    return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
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
// How far along `path`, from 0 to 1, it first touches `box`; 0 if it starts inside.
std::optional<float> entry_into(const Segment& path, const Box& box);

// Any shape, as its corners: closed ones enclose an area, open ones are a line.
struct Outline {
    std::vector<Vec2> points{};
    bool closed = true;

    GG_FIELDS(points, closed)
    bool operator==(const Outline&) const = default;
};

Outline outline_of(const Box& box);
std::vector<Segment> edges_of(const Outline& outline);
bool contains(const Outline& outline, Vec2 point);
// The x of each place where a closed outline crosses the line at `y`, from left to right. It is
// inside between the first and the second, the third and the fourth, and so on.
std::vector<float> crossings_at(const Outline& outline, float y);

}  // namespace gg
