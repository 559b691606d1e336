#include <gtest/gtest.h>

#include <map>
#include <numbers>

#include "core/geometry.hpp"
#include "core/random.hpp"

namespace gg {
namespace {

constexpr Box kTen{{0, 0}, {10, 10}};

TEST(Geometry, HeadingsAreExactAtRightAngles) {
    EXPECT_EQ(unit_vector(0), (Vec2{1, 0}));
    EXPECT_EQ(unit_vector(90), (Vec2{0, 1}));
    EXPECT_EQ(unit_vector(-90), (Vec2{0, -1}));
    EXPECT_EQ(unit_vector(900), (Vec2{-1, 0}));
    EXPECT_EQ(rotated({3, 1}, 90), (Vec2{-1, 3}));
}

TEST(Geometry, HeadingsAgreeWithSineAndCosine) {
    for (int degrees = -725; degrees <= 725; ++degrees) {
        const double radians = degrees * std::numbers::pi / 180.0;
        const Vec2 direction = unit_vector(static_cast<float>(degrees));
        ASSERT_NEAR(direction.x, std::cos(radians), 1e-7) << degrees;
        ASSERT_NEAR(direction.y, std::sin(radians), 1e-7) << degrees;
    }
}

TEST(Geometry, ChangingALengthKeepsTheDirectionAndNeverDividesByZero) {
    EXPECT_EQ(normalized({0, -4}), (Vec2{0, -1}));
    EXPECT_EQ(normalized({}, {1, 0}), (Vec2{1, 0}));
    EXPECT_EQ(clamp_length({0, 8}, 2), (Vec2{0, 2}));
    EXPECT_EQ(clamp_length({0, 1}, 2), (Vec2{0, 1}));
    EXPECT_EQ(reduce_length({6, 8}, 5), (Vec2{3, 4}));
    EXPECT_EQ(reduce_length({6, 8}, 11), Vec2{});
    EXPECT_EQ(reduce_length({}, 0), Vec2{});
}

TEST(Geometry, OnlyWhatMovesIntoASurfaceRebounds) {
    EXPECT_EQ(bounce_off({3, 4}, {0, -1}, 0.5f), (Vec2{3, -2}));
    EXPECT_EQ(bounce_off({3, -4}, {0, -1}, 0.5f), (Vec2{3, -4}));
}

TEST(Geometry, TheClosestPointStaysOnTheSegment) {
    const Segment segment{{0, 0}, {8, 0}};
    EXPECT_EQ(closest_point(segment, {2, 5}), (Vec2{2, 0}));
    EXPECT_EQ(closest_point(segment, {20, 5}), (Vec2{8, 0}));
    EXPECT_EQ(closest_point({{1, 1}, {1, 1}}, {2, 5}), (Vec2{1, 1}));
}

TEST(Geometry, SegmentsCrossOnlyWithinTheirEnds) {
    const Segment path{{0, 0}, {8, 0}};
    EXPECT_EQ(intersect_segments(path, {{2, -1}, {2, 1}}), 0.25f);
    EXPECT_FALSE(intersect_segments(path, {{9, -1}, {9, 1}}));
    EXPECT_FALSE(intersect_segments(path, {{2, 1}, {2, 3}}));
    EXPECT_FALSE(intersect_segments(path, {{0, 1}, {8, 1}}));
    EXPECT_EQ(distance_between(path, {{2, -1}, {2, 1}}), 0.0f);
    EXPECT_EQ(distance_between(path, {{2, 3}, {2, 9}}), 3.0f);
}

TEST(Geometry, NoPathSlipsThroughTheCornerThatTwoEdgesShare) {
    const Vec2 corner{10.1f, 7.3f};
    const Segment upper{corner + Vec2{3.3f, -9.7f}, corner};
    const Segment lower{corner, corner + Vec2{2.9f, 8.1f}};
    for (int degrees = -45; degrees <= 45; ++degrees) {
        const Vec2 step = unit_vector(static_cast<float>(degrees)) * 5.7f;
        const Segment path{corner - step, corner + step};
        ASSERT_TRUE(intersect_segments(path, upper) || intersect_segments(path, lower)) << degrees;
    }
}

TEST(Geometry, APathEntersABoxWhereItFirstTouchesIt) {
    EXPECT_EQ(intersect_box({{-5, 5}, {15, 5}}, kTen), 0.25f);
    EXPECT_EQ(intersect_box({{5, 5}, {5, 5}}, kTen), 0.0f);
    EXPECT_FALSE(intersect_box({{-5, 11}, {15, 11}}, kTen));
    EXPECT_FALSE(intersect_box({{-5, 5}, {-1, 5}}, kTen));
    EXPECT_FALSE(intersect_box({{-5, 1}, {1, -5}}, kTen));
}

TEST(Geometry, ABoxIncludesItsEdges) {
    EXPECT_TRUE(contains(kTen, {10, 0}));
    EXPECT_FALSE(contains(kTen, {10.5f, 0}));
    EXPECT_TRUE(overlap(kTen, translated(kTen, {10, 10})));
    EXPECT_FALSE(overlap(kTen, translated(kTen, {0, 11})));
    EXPECT_EQ(bounds_of(Segment{{10, 0}, {0, 10}}), kTen);
}

TEST(Geometry, OnlyAClosedOutlineHasAnInsideAndANotchIsNotInIt) {
    Outline notched{.points = {{0, 0}, {5, 6}, {10, 0}, {10, 10}, {0, 10}}};
    EXPECT_TRUE(contains(notched, {2, 6}));
    EXPECT_FALSE(contains(notched, {5, 2}));
    EXPECT_EQ(edges_of(notched).size(), 5U);

    notched.closed = false;
    EXPECT_FALSE(contains(notched, {2, 6}));
    EXPECT_EQ(edges_of(notched).size(), 4U);
}

// A change here changes every seeded game.
TEST(Random, GivesTheReferenceValuesOfSplitMix64) {
    Random random{0};
    EXPECT_EQ(roll_bits(random), 0xE220A8397B1DCDAF);
    EXPECT_EQ(roll_bits(random), 0x6E789E6AA1B965F4);
}

TEST(Random, IntegersAreUniformAndIncludeBothEnds) {
    Random random{1};
    std::map<int, int> seen;
    for (int i = 0; i < 30'000; ++i) ++seen[roll_int(random, -1, 1)];
    EXPECT_EQ(seen.size(), 3U);
    for (const int face : {-1, 0, 1}) EXPECT_NEAR(seen[face], 10'000, 300);
}

TEST(Random, AChanceOfZeroNeverSucceedsAndAChanceOfOneAlwaysDoes) {
    Random random{2};
    int quarters = 0;
    for (int i = 0; i < 10'000; ++i) {
        ASSERT_FALSE(roll_chance(random, 0.0f));
        ASSERT_TRUE(roll_chance(random, 1.0f));
        if (roll_chance(random, 0.25f)) ++quarters;
    }
    EXPECT_NEAR(quarters, 2'500, 150);
}

}  // namespace
}  // namespace gg
