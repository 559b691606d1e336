#include <gmock/gmock.h>

#include <array>

#include "gfx/images.hpp"
#include "gfx/map_painter.hpp"
#include "gfx/render_map.hpp"
#include "platform/files.hpp"
#include "tiled/placement.hpp"
#include "unit/tiled/maps.hpp"

namespace gg::gfx {
namespace {

using namespace gg::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Rows = std::vector<std::string>;

// Small images are written as letters, one for each pixel.
constexpr std::string_view kLetters = ".RGBWKYh";
constexpr std::array<Uint32, 8> kColors{0x00000000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF,
                                        0xFFFFFFFF, 0xFF000000, 0xFFFFFF00, 0x80000000};

Surface surface_of(const Rows& rows) {
    Surface surface = new_surface(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < surface->h; ++y) {
        for (int x = 0; x < surface->w; ++x)
            pixel_row(*surface, y)[x] = kColors[kLetters.find(rows[y][x])];
    }
    return surface;
}

Rows rows_of(SDL_Surface& surface) {
    Rows rows(surface.h);
    for (int y = 0; y < surface.h; ++y) {
        for (const Uint32 pixel : pixel_row(surface, y)) {
            const auto* const known = std::find(kColors.begin(), kColors.end(), pixel);
            rows[y] += known == kColors.end() ? '?' : kLetters[known - kColors.begin()];
        }
    }
    return rows;
}

// Whether two pixels look alike over one backdrop, but for rounding.
bool look_alike(Uint32 a, Uint32 b) {
    constexpr int kTolerance = 4;
    constexpr int kBackdrop = 90;
    const auto seen = [](Uint32 pixel, int shift) {
        const auto alpha = static_cast<int>(pixel >> 24);
        return (static_cast<int>((pixel >> shift) & 255) * alpha + kBackdrop * (255 - alpha)) / 255;
    };
    const auto agree = [&](int shift) {
        return std::abs(seen(a, shift) - seen(b, shift)) <= kTolerance;
    };
    return agree(0) && agree(8) && agree(16);
}

// How many pixels of `part` differ from those of `whole`, counted from `corner`.
int differences(SDL_Surface& part, SDL_Surface& whole, SDL_Point corner = {}) {
    int count = 0;
    for (int y = 0; y < part.h; ++y) {
        for (int x = 0; x < part.w; ++x) {
            if (!look_alike(pixel_row(part, y)[x], pixel_row(whole, corner.y + y)[corner.x + x]))
                ++count;
        }
    }
    return count;
}

Surface painted(const tiled::Map& map, const MapView& view) {
    const Vec2 size = size_of(view.area);
    Surface target = new_surface(static_cast<int>(size.x), static_cast<int>(size.y));
    const Owned<SDL_Renderer> renderer = take_ownership(SDL_CreateSoftwareRenderer(target.get()));
    const MapPainter painter(*renderer, disk(), map);
    for (const tiled::Layer& layer : map.layers) painter.draw_layer(layer, view);
    SDL_RenderFlush(renderer.get());
    unpremultiply_alpha(*target);
    return target;
}

class GoodMap : public ::testing::TestWithParam<std::string> {
protected:
    tiled::Map map = tiled::read_map(disk(), case_path(GetParam(), "map.tmx"));
    Surface expected = load_image(disk(), case_path(GetParam(), "expected.png"));
};

TEST_P(GoodMap, LooksAsItDoesInTiled) {
    const Surface actual = render_map(disk(), map);
    ASSERT_EQ(actual->w, expected->w);
    ASSERT_EQ(actual->h, expected->h);
    EXPECT_EQ(differences(*actual, *expected), 0);
}

TEST_P(GoodMap, LooksTheSameThroughASmallView) {
    constexpr int kSide = 23;  // so that the view's edges cut through tiles
    for (int y = 0; y + kSide <= expected->h; y += kSide) {
        for (int x = 0; x + kSide <= expected->w; x += kSide) {
            const Vec2 corner =
                bounds_of(map).min + Vec2{static_cast<float>(x), static_cast<float>(y)};
            const MapView view{.area = {corner, corner + Vec2{kSide, kSide}}, .parallax = false};
            ASSERT_EQ(differences(*painted(map, view), *expected, {x, y}), 0) << x << ", " << y;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, GoodMap, ::testing::ValuesIn(case_names(true)), case_label);

// Maps of 4 x 2 pixels, with two tiles of 2 x 2.
class Drawing : public ::testing::Test {
protected:
    Drawing() { draw_sheet({"RGYY", "BWYY"}); }

    void draw_sheet(const Rows& rows) { save_png(*surface_of(rows), sheet); }
    tiled::Map read(const std::string& layers, std::string_view in_tileset = "") const {
        return read_written(scratch, R"(width="2" height="1" tilewidth="2" tileheight="2")",
                            fmt::format(R"(<tileset firstgid="1" tilewidth="2" tileheight="2">
                                <image source="sheet.png"/>{}</tileset>{})",
                                        in_tileset, layers));
    }
    Uint32 first_pixel(const std::string& layers) const {
        return pixel_row(*render_map(disk(), read(layers)), 0)[0];
    }

    Scratch scratch;
    std::filesystem::path sheet = scratch.folder() / "sheet.png";
    MapView whole{.area = {{0, 0}, {4, 2}}};
};

TEST_F(Drawing, QuarterTurnsOfAnObjectAreExact) {
    const auto turned = [this](int degrees, int x, int y) {
        const std::string object =
            fmt::format(R"(<object gid="1" rotation="{}" x="{}" y="{}"/>)", degrees, x, y);
        return rows_of(*render_map(disk(), read(object_layer(object))));
    };
    EXPECT_THAT(turned(90, 1, 0), ElementsAre(".BR.", ".WG."));
    EXPECT_THAT(turned(180, 3, 0), ElementsAre(".WB.", ".GR."));
    EXPECT_THAT(turned(-90, 3, 2), ElementsAre(".GW.", ".RB."));
}

TEST_F(Drawing, PositionsAreRoundedToWholePixels) {
    const tiled::Map map = read(csv_layer("1,0", R"(offsetx="0.6" offsety="0.4")"));
    EXPECT_THAT(rows_of(*painted(map, whole)), ElementsAre(".RG.", ".BW."));
    EXPECT_THAT(rows_of(*painted(map, {translated(whole.area, {0.75f, 0.25f})})),
                ElementsAre("RG..", "BW.."));
}

TEST_F(Drawing, AHugeObjectIsDrawnOnlyAsFarAsItShows) {
    const tiled::Map map = read(object_layer(
        R"(<object gid="1" x="-999998" y="1000001" width="2000000" height="2000000"/>)"));
    EXPECT_THAT(rows_of(*painted(map, whole)), ElementsAre("RRGG", "BBWW"));
}

TEST_F(Drawing, TilesAndTileObjectsAnimate) {
    const tiled::Map map = read(csv_layer("1,0") + object_layer(R"(<object gid="1" x="2" y="2"/>)"),
                                R"(<tile id="0"><animation><frame tileid="0" duration="100"/>
                                   <frame tileid="1" duration="100"/></animation></tile>)");
    EXPECT_THAT(rows_of(*painted(map, {whole.area, 99})), ElementsAre("RGRG", "BWBW"));
    EXPECT_THAT(rows_of(*painted(map, {whole.area, 100})), ElementsAre("YYYY", "YYYY"));
}

TEST_F(Drawing, AParallaxOfZeroKeepsALayerInTheMiddleOfTheView) {
    tiled::Map map = read(csv_layer("1,0", R"(parallaxx="0")"));
    const MapView far_away{translated(whole.area, {500, 0})};
    EXPECT_THAT(rows_of(*painted(map, far_away)), ElementsAre("..RG", "..BW"));
    map.parallax_origin.x = 1;
    EXPECT_THAT(rows_of(*painted(map, far_away)), ElementsAre(".RG.", ".BW."));
}

TEST_F(Drawing, AnEmbeddedImageIsDrawnLikeAnyOther) {
    const tiled::Map map = read(fmt::format(R"(<imagelayer><image format="png" trans="ffff00">
        <data encoding="base64">{}</data></image></imagelayer>)",
                                            base64(read_bytes(sheet))));
    EXPECT_THAT(rows_of(*render_map(disk(), map)), ElementsAre("RG..", "BW.."));
}

TEST_F(Drawing, AddingAndMultiplyingLeaveAloneWhatTheyDoNotCover) {
    draw_sheet({"RRG.", "RRB."});
    EXPECT_THAT(
        rows_of(*render_map(disk(), read(csv_layer("1,1") + csv_layer("2,0", R"(mode="add")")))),
        ElementsAre("YRRR", "?RRR"));
    draw_sheet({"YYG.", "YYB."});
    EXPECT_THAT(rows_of(*render_map(
                    disk(), read(csv_layer("1,1") + csv_layer("2,0", R"(mode="multiply")")))),
                ElementsAre("GYYY", "KYYY"));
}

TEST_F(Drawing, OpacityWeakensMultiplying) {
    draw_sheet({"YYGG", "YYGG"});
    EXPECT_PRED2(
        look_alike,
        first_pixel(csv_layer("1,1") + csv_layer("2,0", R"(mode="multiply" opacity="0.5")")),
        0xFF80FF00);
}

TEST_F(Drawing, ATintShowsInATranslucentShadowAsItDoesInTiled) {
    draw_sheet({"hhhh", "hhhh"});
    EXPECT_PRED2(look_alike, first_pixel(csv_layer("1,1")), 0x80000000);
    EXPECT_PRED2(look_alike, first_pixel(csv_layer("1,1", R"(tintcolor="#ff0000")")), 0x807F0000);
}

TEST_F(Drawing, OnlyTheCellsInViewAreVisitedAndTheirImagesAreFlipped) {
    const tiled::Map map = read(csv_layer("2684354561,0"));  // a quarter turn clockwise
    const Surface target = new_surface(4, 2);
    const Owned<SDL_Renderer> renderer = take_ownership(SDL_CreateSoftwareRenderer(target.get()));
    const MapPainter painter(*renderer, disk(), map);
    const tiled::Layer& layer = map.layers[0];

    EXPECT_EQ(painter.cells_in_view(layer, {translated(whole.area, {2, 0})}),
              (tiled::PixelRect{1, 0, 1, 1}));
    EXPECT_EQ(painter.cells_in_view(layer, {translated(whole.area, {50, 0})}).width, 0);
    EXPECT_THAT(rows_of(*painter.copy_tile_pixels(layer.cells[0])), ElementsAre("BR", "WG"));

    painter.draw_cell(layer, 0, 0, whole);
    SDL_RenderFlush(renderer.get());
    EXPECT_THAT(rows_of(*target), ElementsAre("BR..", "WG.."));
}

TEST_F(Drawing, ADamagedImageIsReportedWhereItIsNamed) {
    write_bytes(sheet, read_bytes(sheet).substr(0, 40));
    EXPECT_THAT(error_from([this] { render_map(disk(), read("")); }),
                HasSubstr("map.tmx:3: cannot load"));
}

TEST_F(Drawing, ARenderBeyondTheImageLimitIsRefused) {
    const tiled::Map map =
        read_written(scratch, R"(width="1025" height="1" tilewidth="16" tileheight="16")", "");
    EXPECT_THAT(error_from([&map] { render_map(disk(), map); }),
                HasSubstr("16400 x 16 px; the limit"));
}

TEST_F(Drawing, AnImageThatCannotBeSavedIsReported) {
    EXPECT_THAT(
        error_from([this] { save_png(*new_surface(1, 1), scratch.folder() / "no" / "a.png"); }),
        HasSubstr("a.png: cannot write"));
}

}  // namespace
}  // namespace gg::gfx
