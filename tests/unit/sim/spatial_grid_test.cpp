// Each query of the spatial grid against a plain scan of its entries.
#include "physics/spatial_grid.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "core/random.hpp"

namespace gg::physics {
namespace {

using GridEntry = SpatialGrid::Entry;
using IdPairs = std::multiset<std::pair<int, int>>;

// Positions are whole numbers, so that distances often tie and boxes often just touch.
Vec2 whole_point(Random& rng, std::int32_t spread) {
    const auto x = static_cast<float>(roll_int(rng, -spread, spread));
    return {x, static_cast<float>(roll_int(rng, -spread, spread))};
}

// From none to a few hundred entries, in a heap or far apart, and some of them very large.
struct RandomGrid {
    explicit RandomGrid(std::uint64_t seed) : rng{seed} { refill(); }

    void refill() {
        spread = 1 << roll_int(rng, 2, 12);
        entries.clear();
        grid.clear();
        const std::int32_t count = roll_int(rng, 0, 1 << roll_int(rng, 0, 9));
        for (std::int32_t id = 0; id < count; ++id) {
            const Vec2 size = whole_point(rng, roll_chance(rng, 0.1f) ? 500 : 12);
            grid.add(entries.emplace_back(GridEntry{
                whole_point(rng, spread), {std::abs(size.x), std::abs(size.y)}, 1000 - id}));
        }
        grid.build(roll_between(rng, 4.0f, 40.0f));
    }

    Random rng;
    std::int32_t spread = 0;
    std::vector<GridEntry> entries;
    SpatialGrid grid;
};

std::vector<int> ids_in(const SpatialGrid& grid, const Box& area) {
    std::vector<int> ids;
    grid.for_each_in(area, [&](const GridEntry& entry) { ids.push_back(entry.id); });
    return ids;
}

TEST(SpatialGrid, FindsTheBoxesThatAScanFindsInTheSameOrder) {
    RandomGrid random(1);
    std::size_t found = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        if (trial % 20 == 0) random.refill();
        const Vec2 corner = whole_point(random.rng, random.spread);
        const Box area =
            bounds_of(Segment{corner, corner + whole_point(random.rng, 1 << (trial % 12))});
        std::vector<int> expected;
        for (const GridEntry& entry : random.entries) {
            if (overlap(box_around(entry.position, entry.half_size), area))
                expected.push_back(entry.id);
        }
        ASSERT_EQ(ids_in(random.grid, area), expected) << trial;
        found += expected.size();
    }
    EXPECT_GT(found, 10'000U);
}

TEST(SpatialGrid, FindsTheNearestThatAScanFinds) {
    RandomGrid random(2);
    int found = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        if (trial % 20 == 0) random.refill();
        const Vec2 point = whole_point(random.rng, 2 * random.spread);
        const auto reach = static_cast<float>(roll_int(random.rng, 0, 3 * random.spread));
        const auto is_wanted = [&](const GridEntry& entry) {
            return entry.id % (1 + trial % 13) == 0;
        };

        const GridEntry* expected = nullptr;
        for (const GridEntry& entry : random.entries) {
            if (!is_wanted(entry) || !within(entry.position, point, reach)) continue;
            if (!expected ||
                length_squared(entry.position - point) < length_squared(expected->position - point))
                expected = &entry;
        }
        const GridEntry* const nearest = random.grid.find_nearest(point, reach, is_wanted);
        ASSERT_EQ(nearest ? nearest->id : -1, expected ? expected->id : -1) << trial;
        found += expected ? 1 : 0;
    }
    EXPECT_GT(found, 1000);
}

IdPairs pairs_from(SpatialGrid& grid, std::int32_t max_run) {
    IdPairs pairs;
    for (const auto [first, second] : grid.find_touching_circles(max_run))
        pairs.emplace(std::minmax(first, second));
    return pairs;
}

TEST(SpatialGrid, FindsEachPairThatAScanFindsOnce) {
    Random rng{3};
    SpatialGrid grid;
    std::size_t found = 0;
    for (int trial = 0; trial < 150; ++trial) {
        std::vector<GridEntry> circles;
        IdPairs expected;
        grid.clear();
        for (std::int32_t id = 0; id < trial; ++id) {
            const float radius = roll_between(rng, 1.0f, 10.0f);
            const GridEntry circle{whole_point(rng, 20 << (trial % 5)), {radius, radius}, id};
            for (const GridEntry& other : circles) {
                if (within(circle.position, other.position, radius + other.half_size.x))
                    expected.emplace(other.id, id);
            }
            grid.add(circles.emplace_back(circle));
        }
        grid.build(20.0f);
        ASSERT_EQ(pairs_from(grid, trial + 1), expected) << trial;
        found += expected.size();
    }
    EXPECT_GT(found, 10'000U);
}

TEST(SpatialGrid, AHeapGivesFewPairsAndEveryCircleIsInOne) {
    constexpr std::int32_t kCircles = 2000;
    constexpr std::int32_t kMaxRun = 12;
    SpatialGrid grid;
    for (std::int32_t id = 0; id < kCircles; ++id) grid.add({{100, 100}, {5, 5}, id});
    grid.build(10.0f);

    const IdPairs pairs = pairs_from(grid, kMaxRun);
    std::set<int> paired;
    for (const auto& [first, second] : pairs) paired.insert({first, second});
    EXPECT_LE(std::ssize(pairs), kCircles * kMaxRun);
    EXPECT_EQ(std::ssize(paired), kCircles);
}

TEST(SpatialGrid, AVisitorMayRunAnotherQuery) {
    SpatialGrid grid;
    for (std::int32_t id = 0; id < 100; ++id)
        grid.add({{10.0f * static_cast<float>(id), 0}, {}, id});
    grid.build(16.0f);

    std::vector<int> outer;
    grid.for_each_in({{195, 0}, {225, 0}}, [&](const GridEntry& entry) {
        outer.push_back(entry.id);
        EXPECT_EQ(ids_in(grid, {{0, 0}, {1000, 0}}).size(), 100U);
    });
    EXPECT_EQ(outer, (std::vector{20, 21, 22}));
}

// A save may hold any position, and arithmetic on such a one may give no number at all.
TEST(SpatialGrid, WildPositionsHideNothingElse) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    const auto any = [](const GridEntry& /*entry*/) { return true; };
    SpatialGrid grid;
    for (std::int32_t id = 0; id < 20; ++id)
        grid.add({{10.0f * static_cast<float>(id), 0}, {}, id});
    for (const float wild : {1e30f, -1e30f, kNan}) grid.add({{wild, wild}, {}, -1});
    grid.build(16.0f);

    EXPECT_EQ(ids_in(grid, box_around({50, 0}, 5.0f)), std::vector{5});
    EXPECT_EQ(grid.find_nearest({72, 0}, 1e9f, any)->id, 7);
    EXPECT_EQ(grid.find_nearest({kNan, 0}, 1e9f, any), nullptr);
}

}  // namespace
}  // namespace gg::physics
