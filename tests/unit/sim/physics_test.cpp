#include <gtest/gtest.h>

#include "core/random.hpp"
#include "physics/bodies.hpp"
#include "physics/flow_field.hpp"

namespace gg::physics {
namespace {

constexpr Box kRoom{{0, 0}, {320, 240}};
constexpr float kRadius = 5.0f;

Walls walls_of(const std::vector<Outline>& shapes) {
    return {kRoom, shapes};
}

Outline fence(Vec2 from, Vec2 to) {
    return {.points = {from, to}, .closed = false};
}

// From 100 to 200 across and 60 to 180 down, open to the east.
Outline cup() {
    return {{{100, 60},
             {200, 60},
             {200, 80},
             {120, 80},
             {120, 160},
             {200, 160},
             {200, 180},
             {100, 180}}};
}

Vec2 any_point(Random& random) {
    const float x = roll_between(random, kRadius, kRoom.max.x - kRadius);
    return {x, roll_between(random, kRadius, kRoom.max.y - kRadius)};
}

TEST(Walls, ARayStopsAtTheNearestFaceFromEitherSide) {
    const Walls walls = walls_of({fence({200, 0}, {200, 240}), fence({100, 0}, {100, 240})});

    const RayHit eastward = walls.raycast({50, 30}, {250, 30}).value();
    EXPECT_EQ(eastward.point, (Vec2{100, 30}));
    EXPECT_EQ(eastward.normal, (Vec2{-1, 0}));
    EXPECT_FLOAT_EQ(eastward.fraction, 0.25f);

    const RayHit westward = walls.raycast({250, 30}, {50, 30}).value();
    EXPECT_EQ(westward.point, (Vec2{200, 30}));
    EXPECT_EQ(westward.normal, (Vec2{1, 0}));
}

TEST(Walls, TheEdgeOfTheMapIsOne) {
    const Walls walls = walls_of({});
    EXPECT_FALSE(walls.is_line_clear({310, 100}, {330, 100}));
    EXPECT_NEAR(walls.slide({310, 100}, {30, 0}, kRadius).x, 315.0f, 0.01f);
}

TEST(Walls, ARayOfNoLengthHitsNothing) {
    const Walls walls = walls_of({fence({100, 0}, {100, 240})});
    EXPECT_TRUE(walls.is_line_clear({100, 30}, {100, 30}));
    EXPECT_TRUE(walls.is_line_clear({99, 30}, {99, 30.000002f}));
}

TEST(Walls, NothingCrossesAThinFenceAtAnySpeedOrAngle) {
    const Segment line{{40, 0}, {280, 240}};
    const Walls walls = walls_of({fence(line.from, line.to)});
    Random random{1};
    for (int trial = 0; trial < 500; ++trial) {
        const float radius = roll_between(random, 1.0f, kRadius);
        const float speed = roll_between(random, 1.0f, 200.0f);
        MoveResult circle{{170, 100}, unit_vector(roll_between(random, 0.0f, 360.0f)) * speed};
        for (int tick = 0; tick < 10; ++tick) {
            circle = walls.move(circle.position, circle.velocity, radius, 1.0f);
            ASSERT_LT(cross(line.to - line.from, circle.position - line.from), 0.0f) << trial;
            ASSERT_TRUE(contains(kRoom, circle.position)) << trial;
        }
    }
}

TEST(Walls, TheHollowOfAConcaveShapeIsOpen) {
    const Walls walls = walls_of({cup()});
    EXPECT_TRUE(walls.is_path_clear({260, 120}, {130, 120}, kRadius));
    EXPECT_FALSE(walls.is_path_clear({260, 120}, {123, 120}, kRadius));
    EXPECT_NEAR(walls.slide({260, 120}, {-200, 0}, kRadius).x, 125.0f, 0.01f);
    EXPECT_GT(walls.grid().clearance({160, 120}), 0.0f);
    EXPECT_LE(walls.grid().clearance({110, 120}), 0.0f);
}

TEST(Walls, ShapesWithNoAreaBlockOnlyWhereTheyHaveLength) {
    const Walls walls =
        walls_of({Outline{}, Outline{{{50, 50}}}, Outline{{{60, 50}, {60, 50}, {60.001f, 50}}},
                  Outline{{{-900, -900}, {-800, -900}, {-800, -800}}},
                  Outline{{{200, 20}, {200, 60}, {200, 100}, {200, 20}}}});
    EXPECT_TRUE(walls.is_path_clear({20, 50}, {180, 50}, kRadius));
    EXPECT_FALSE(walls.is_line_clear({180, 50}, {220, 50}));

    SpatialGrid scratch;
    std::array bodies{Body{.position = {40, 50}, .velocity = {10, 0}, .radius = kRadius}};
    for (int tick = 0; tick < 30; ++tick) step_bodies(bodies, walls, {}, scratch);
    EXPECT_NEAR(bodies[0].position.x, 195.0f, 0.5f);
}

TEST(Walls, TheGridNeverOverestimatesClearance) {
    constexpr float kRounding = 0.001f;
    const std::vector<Outline> shapes{cup(), fence({13, 200}, {301, 187})};
    const Walls walls = walls_of(shapes);
    Random random{2};
    for (int trial = 0; trial < 2000; ++trial) {
        const Vec2 point = any_point(random);
        for (const Outline& shape : {shapes[0], shapes[1], outline_of(kRoom)}) {
            for (const Segment& edge : edges_of(shape)) {
                const float room = distance(point, closest_point(edge, point));
                ASSERT_LE(walls.grid().clearance(point), room);
                ASSERT_FALSE(
                    walls.grid().clear_disc_near(point, room + kRounding).contains(point, point));
            }
        }
    }
}

// A row of separate tiles whose top faces lie along y = 160.
Walls row_of_tiles() {
    std::vector<Outline> tiles;
    for (int column = 0; column < 20; ++column) {
        const Vec2 corner{16.0f * static_cast<float>(column), 160};
        tiles.push_back(outline_of(Box{corner, corner + Vec2{16, 16}}));
    }
    return walls_of(tiles);
}

TEST(Walls, NothingCatchesOnTheSeamsBetweenTiles) {
    constexpr Vec2 kStart{20, 155};
    constexpr Vec2 kAlongAndInto{1.1f, 1.0f};
    constexpr int kTicks = 200;
    const Walls walls = row_of_tiles();

    Vec2 circle = kStart;
    SpatialGrid scratch;
    std::array bodies{Body{.position = kStart, .radius = kRadius}};
    for (int tick = 0; tick < kTicks; ++tick) {
        circle = walls.slide(circle, kAlongAndInto, kRadius);
        bodies[0].velocity = kAlongAndInto;
        step_bodies(bodies, walls, {}, scratch);
    }
    const Vec2 end = kStart + Vec2{kAlongAndInto.x * kTicks, 0};
    EXPECT_LT(distance(circle, end), 0.1f);
    EXPECT_LT(distance(bodies[0].position, end), 0.01f * distance(kStart, end));
}

TEST(Walls, NoRaySlipsBetweenTwoTiles) {
    const Walls walls = row_of_tiles();
    EXPECT_EQ(walls.raycast({64, 100}, {64, 200}).value().point, (Vec2{64, 160}));
    EXPECT_EQ(walls.raycast({44, 140}, {84, 180}).value().point, (Vec2{64, 160}));
}

bool connects(const Walls& walls, Vec2 from, Vec2 to) {
    const NavGrid nav_grid(walls, kRadius);
    return nav_grid.region(nav_grid.node_at(walls, from).value()) ==
           nav_grid.region(nav_grid.node_at(walls, to).value());
}

TEST(NavGrid, AGapIsOpenOrShutByItsWidthWhereverItLies) {
    const auto passes = [](Vec2 corner, float width) {
        const Walls walls =
            walls_of({outline_of(Box{{corner.x, 0}, {corner.x + 16, corner.y}}),
                      outline_of(Box{{corner.x, corner.y + width}, {corner.x + 16, 240}})});
        return connects(walls, {40, 40}, {280, 40});
    };
    for (int across = 0; across < 8; ++across) {
        for (int down = 0; down < 8; ++down) {
            const Vec2 corner{static_cast<float>(150 + across), static_cast<float>(100 + down)};
            for (const float spare : {1.0f, 2.0f, 3.0f, 4.0f}) {
                EXPECT_TRUE(passes(corner, 2 * kRadius + spare))
                    << across << ' ' << down << ' ' << spare;
            }
            EXPECT_FALSE(passes(corner, 2 * kRadius - 1)) << across << ' ' << down;
        }
    }
}

TEST(NavGrid, AThinDiagonalFenceSeparatesRegions) {
    const Walls walls = walls_of({fence({41, 0}, {283, 240})});
    EXPECT_FALSE(connects(walls, {163, 120}, {161, 120}));
    EXPECT_TRUE(connects(walls, {170, 120}, {300, 20}));
}

TEST(NavGrid, FromInsideAWallTheNearestSpotIsJustOutside) {
    const Walls walls = walls_of({cup()});
    const NavGrid nav_grid(walls, kRadius);
    EXPECT_FALSE(nav_grid.node_at(walls, {116, 120}));

    const Vec2 spot = nav_grid.nearest_spot({116, 120}).value();
    EXPECT_GE(spot.x, 120 + kRadius - 0.25f);
    EXPECT_LE(distance(spot, {120 + kRadius, 120}), Lattice::kSpacing);
}

class Flow : public ::testing::Test {
protected:
    std::int32_t node_at(Vec2 point) const { return nav_grid.node_at(walls, point).value(); }

    static constexpr std::uint8_t kFar = 200;
    const Walls walls = walls_of({cup(), fence({260, 0}, {320, 60})});
    const NavGrid nav_grid{walls, kRadius};
};

TEST_F(Flow, LeadsOutOfAHollowAndRoundToTheSource) {
    const std::int32_t source = node_at({60, 120});
    FlowField field(nav_grid, kFar);
    field.set_sources(std::array{source});

    int node = node_at({130, 120});
    for (int steps = 0; steps < 100 && node != source; ++steps) {
        const int next = field.next(nav_grid, node).value();
        ASSERT_TRUE(walls.is_line_clear(nav_grid.spot(node), nav_grid.spot(next)));
        node = next;
    }
    EXPECT_EQ(node, source);
    EXPECT_FALSE(field.next(nav_grid, source));
}

TEST_F(Flow, HasNoWayFromASealedCornerOrPastItsRange) {
    FlowField field(nav_grid, 10);
    field.set_sources(std::array{node_at({280, 56})});
    EXPECT_FALSE(field.next(nav_grid, node_at({310, 10})));
    EXPECT_TRUE(field.next(nav_grid, node_at({280, 56 + 10 * Lattice::kSpacing})));
    EXPECT_FALSE(field.next(nav_grid, node_at({280, 56 + 11 * Lattice::kSpacing})));
}

TEST_F(Flow, ItsAnswersDoNotDependOnWhatWasAskedBefore) {
    const std::array sources{node_at({60, 120}), node_at({240, 200})};
    for (const std::uint8_t range : {std::uint8_t{12}, kFar}) {
        FlowField used(nav_grid, range);
        used.set_sources(std::array{node_at({130, 120})});
        used.next(nav_grid, node_at({20, 20}));
        used.set_sources(sources);

        for (int node = 0; node < nav_grid.size(); ++node) {
            FlowField fresh(nav_grid, range);
            fresh.set_sources(sources);
            ASSERT_EQ(used.next(nav_grid, node), fresh.next(nav_grid, node)) << node;
        }
    }
}

}  // namespace
}  // namespace gg::physics
