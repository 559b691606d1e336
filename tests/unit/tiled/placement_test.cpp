#include "tiled/placement.hpp"

#include <gmock/gmock.h>

#include <array>

#include "tiled/tile_image.hpp"

namespace gg::tiled {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

Object rectangle(Vec2 position, Vec2 size) {
    return {.position = position, .size = size};
}

Object polygon(std::vector<Vec2> points) {
    return {.shape = Shape::Polygon, .points = std::move(points)};
}

// One cell of 16 x 16, holding a tile of 16 x 32 that is solid in a box near its top-left corner.
class Placement : public ::testing::Test {
protected:
    Placement() {
        map.tilesets.push_back(
            {.tile_width = 16, .tile_height = 32, .columns = 4, .rows = 1, .image = 0});
        tile().collision = {rectangle({1, 2}, {4, 8})};
    }

    Tileset& tileset() { return map.tilesets[0]; }
    Tile& tile() { return tileset().tiles[0]; }
    Cell& cell() { return layer.cells[0]; }

    std::vector<Outline> cell_outlines() const { return collision_of(map, layer, 0, 0); }
    Box cell_solid() const { return gg::bounds_of(cell_outlines().at(0).points); }
    Box object_solid() const {
        return gg::bounds_of(collision_of(map, layer, object).at(0).points);
    }

    Map map{.width = 1, .height = 1, .tile_width = 16, .tile_height = 16};
    Layer layer{.cells = {Cell{.tileset = 0}}};
    Object object{
        .shape = Shape::Tile, .position = {100, 100}, .size = {16, 32}, .cell = {.tileset = 0}};
};

TEST_F(Placement, ATallTileStandsOnTheBottomOfItsCell) {
    EXPECT_EQ(cell_solid(), (Box{{1, -14}, {5, -6}}));
}

TEST_F(Placement, CollisionFlipsWithTheTile) {
    cell().flip_horizontal = true;
    EXPECT_EQ(cell_solid(), (Box{{11, -14}, {15, -6}}));
    cell().flip_vertical = true;
    EXPECT_EQ(cell_solid(), (Box{{11, 6}, {15, 14}}));
}

TEST_F(Placement, TheDiagonalFlipComesFirstAndLaysATallTileDown) {
    cell().flip_diagonal = true;
    EXPECT_EQ(cell_solid(), (Box{{2, 1}, {10, 5}}));
    cell().flip_horizontal = true;
    EXPECT_EQ(cell_solid(), (Box{{22, 1}, {30, 5}}));
}

TEST_F(Placement, OffsetsAddUpAndAreNotFlipped) {
    map.first_column = -2;
    layer.offset = {100, 200};
    tileset().tile_offset = {3, 5};
    cell().flip_horizontal = true;
    EXPECT_EQ(cell_solid(), (Box{{82, 191}, {86, 199}}));
    EXPECT_EQ(cell_box(map, layer, 0, 0), (Box{{68, 200}, {84, 216}}));
}

TEST_F(Placement, CollisionShrinksWithATileDrawnAtGridSize) {
    tileset().draws_at_grid_size = true;
    EXPECT_EQ(cell_solid(), (Box{{1, 1}, {5, 5}}));
    tileset().keeps_aspect = true;
    EXPECT_EQ(cell_solid(), (Box{{4.5f, 1}, {6.5f, 5}}));
}

TEST_F(Placement, CollisionStretchesThenTurnsWithATileObject) {
    object.size = {32, 16};
    EXPECT_EQ(object_solid(), (Box{{102, 85}, {110, 89}}));
    object.rotation_degrees = 90;
    EXPECT_EQ(object_solid(), (Box{{111, 102}, {115, 110}}));
}

TEST_F(Placement, ATileObjectHangsFromItsTilesetsAnchor) {
    tileset().object_anchor = {0.5f, 0.5f};
    EXPECT_EQ(centre_of(map, layer, object), object.position);
    EXPECT_EQ(object_solid(), (Box{{93, 86}, {97, 94}}));
}

TEST_F(Placement, ATileOffsetScalesWithTheObjectAndMovesOnlyItsImage) {
    tileset().tile_offset = {3, 5};
    object.size = {32, 32};
    EXPECT_EQ(declared_centre_of(map, layer, object), (Vec2{116, 84}));
    EXPECT_EQ(centre_of(map, layer, object), (Vec2{122, 89}));
}

TEST_F(Placement, ACollisionShapeTurnsAboutItsOwnCorner) {
    tile().collision[0].rotation_degrees = 90;
    EXPECT_EQ(cell_solid(), (Box{{-7, -14}, {1, -10}}));
}

TEST_F(Placement, AClosedOutlineRunsClockwiseEvenWhenMirrored) {
    for (const bool mirrored : {false, true}) {
        cell().flip_horizontal = mirrored;
        const std::vector<Vec2> points = cell_outlines().at(0).points;
        EXPECT_GT(cross(points[1] - points[0], points[2] - points[1]), 0.0f);
    }
}

TEST_F(Placement, AShapeWithoutAreaBecomesALine) {
    for (const Object& shape : {rectangle({0, 16}, {8, 0}), polygon({{3, 16}, {8, 16}, {0, 16}})}) {
        tile().collision = {shape};
        const Outline outline = cell_outlines().at(0);
        EXPECT_FALSE(outline.closed);
        EXPECT_THAT(outline.points, UnorderedElementsAre(Vec2{0, 0}, Vec2{8, 0}));
    }
}

TEST_F(Placement, WhatHasNoLengthStopsNothing) {
    tile().collision = {rectangle({4, 4}, {}),
                        {.shape = Shape::Point},
                        {.shape = Shape::Ellipse},
                        {.shape = Shape::Text, .size = {8, 8}},
                        polygon({}),
                        polygon({{1, 1}, {1, 1}, {1, 1}})};
    EXPECT_TRUE(cell_outlines().empty());
}

TEST_F(Placement, RepeatedPointsAreDropped) {
    EXPECT_THAT(outline_of(map, layer, polygon({{0, 0}, {8, 0}, {8, 0}, {0, 8}, {0, 0}})).points,
                ElementsAre(Vec2{0, 0}, Vec2{8, 0}, Vec2{0, 8}));
}

TEST_F(Placement, ACapsuleHasStraightSidesWhereAnEllipseCurves) {
    const Outline ellipse = outline_of(map, layer, {.shape = Shape::Ellipse, .size = {40, 10}});
    const Outline capsule = outline_of(map, layer, {.shape = Shape::Capsule, .size = {40, 10}});
    for (const Outline& outline : {ellipse, capsule}) {
        EXPECT_EQ(gg::bounds_of(outline.points), (Box{{0, 0}, {40, 10}}));
        EXPECT_TRUE(contains(outline, {1, 5}));
        EXPECT_FALSE(contains(outline, {1, 1}));
    }
    EXPECT_TRUE(contains(capsule, {6, 0.5f}));
    EXPECT_FALSE(contains(ellipse, {6, 0.5f}));
}

TEST_F(Placement, OutsideTheMapThereIsNothing) {
    EXPECT_TRUE(collision_of(map, layer, -1, 0).empty());
    EXPECT_TRUE(collision_of(map, layer, 0, 1).empty());
}

TEST_F(Placement, AnAnimationLoopsUnlessAFrameHasNoDuration) {
    const auto tile_at = [this](int time_ms) {
        return tile_image_at(map, cell(), time_ms).source.x / 16;
    };
    tile().animation = {{2, 100}, {3, 50}};
    EXPECT_THAT((std::array{tile_at(0), tile_at(99), tile_at(100), tile_at(150)}),
                ElementsAre(2, 2, 3, 2));
    tile().animation = {{2, 100}, {1, 0}, {3, 50}};
    EXPECT_EQ(tile_at(9000), 1);
}

}  // namespace
}  // namespace gg::tiled
