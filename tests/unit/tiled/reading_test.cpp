#include <gmock/gmock.h>
#include <zlib.h>
#include <zstd.h>

#include "tiled/describe.hpp"
#include "tiled/image_size.hpp"
#include "tiled/placement.hpp"
#include "unit/tiled/maps.hpp"

namespace gg::tiled {
namespace {

using namespace gg::testing;
using namespace std::string_literals;
using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr std::string_view kSmall = R"(width="2" height="2" tilewidth="16" tileheight="16")";
constexpr std::string_view kLargest =
    R"(width="2048" height="2048" tilewidth="16" tileheight="16")";
constexpr std::string_view kInfinite = R"(infinite="1" tilewidth="16" tileheight="16")";

// The reader looks no further into an image than this.
std::string png_header(int width, int height) {
    std::string bytes = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
    for (const int side : {width, height}) {
        for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(side >> shift);
    }
    return bytes;
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

std::string zlib_packed(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

std::string zstd_packed(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    return packed.substr(
        0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
}

std::string base64_layer(std::string_view compression, std::string_view bytes) {
    return fmt::format(R"(<layer><data encoding="base64" compression="{}">{}</data></layer>)",
                       compression, base64(bytes));
}

// Four tiles, from gid 1.
std::string sheet(std::string_view inside = "") {
    return fmt::format(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">)"
                       R"(<image source="sheet.png"/>{}</tileset>)",
                       inside);
}

std::string object_with(std::string_view properties, std::string_view attributes = "") {
    return fmt::format("<object {}><properties>{}</properties></object>", attributes, properties);
}

class Reading : public ::testing::Test {
protected:
    Reading() { scratch.write("sheet.png", png_header(32, 32)); }

    Map read(std::string_view body, std::string_view attributes = kSmall) const {
        return read_written(scratch, attributes, body);
    }
    std::string refused(std::string_view body, std::string_view attributes = kSmall) const {
        return error_from([&] { read(body, attributes); });
    }

    Scratch scratch;
};

using Limits = Reading;
using Faults = Reading;

TEST_F(Reading, AMapNeedsNoTileset) {
    const Map map = read(object_layer(R"(<object id="4" type="spawn" x="3" y="5"/>)"));
    EXPECT_EQ(map.layers.at(0).objects.at(0).class_name, "spawn");
}

TEST_F(Reading, AGidBelongsToTheLastTilesetThatStartsAtOrBeforeIt) {
    const std::string empty = R"(<tileset firstgid="3" name="empty"/>)";
    const std::string overlapping =
        R"(<tileset firstgid="3" name="later" tilewidth="8" tileheight="8">
        <image source="sheet.png"/></tileset>)";
    const Map map = read(sheet() + empty + overlapping + csv_layer("2,3,18,0"));

    const std::vector<Cell>& cells = map.layers[0].cells;
    EXPECT_EQ(cells[0].tileset, 0);
    EXPECT_EQ(map.tilesets[cells[1].tileset].name, "later");
    EXPECT_EQ(cells[1].tile, 0);
    EXPECT_EQ(cells[2].tile, 15);
    EXPECT_TRUE(cells[3].empty());
}

TEST_F(Reading, TheImageIsTrustedOverWhatTheTilesetSaysOfIt) {
    const Map map = read(R"(<tileset firstgid="1" tilewidth="8" tileheight="16" columns="9">
        <image source="sheet.png" width="72" height="160"/></tileset>)");
    EXPECT_EQ(map.tilesets[0].columns, 4);
    EXPECT_EQ(map.tilesets[0].rows, 2);
}

TEST_F(Reading, AnInfiniteMapIsTheBoxRoundItsChunksWhereverTheyAre) {
    const Map map = read(sheet() + csv_layer("") + csv_layer(R"(
        <chunk x="5000" y="-9" width="2" height="1">1,0</chunk>
        <chunk x="5004" y="-7" width="1" height="1">4</chunk>)"),
                         kInfinite);

    EXPECT_EQ((PixelRect{map.first_column, map.first_row, map.width, map.height}),
              (PixelRect{5000, -9, 5, 3}));
    EXPECT_EQ(map.layers[0].cells.size(), 15U);
    EXPECT_EQ(cell_at(map, map.layers[1], 4, 2).tile, 3);
}

TEST_F(Reading, AMapAndItsTemplatesShareOneTilesetHoweverItIsSpelt) {
    scratch.write("set.tsx", sheet());
    scratch.write("kit/urn.tx", R"(<template><tileset firstgid="7" source="..\SET.tsx"/>
        <object gid="8"/></template>)");
    const Map map = read(R"(<tileset firstgid="1" source="set.tsx"/>)" +
                         object_layer(R"(<object template="kit/urn.tx"/>)"));
    EXPECT_EQ(map.tilesets.size(), 1U);
    EXPECT_EQ(map.layers[0].objects[0].cell.tile, 1);
}

TEST_F(Reading, AnInheritedPropertyRemembersTheFileThatHoldsIt) {
    const std::filesystem::path file = scratch.write(
        "kit/door.tx", "<template>\n" +
                           object_with(R"(<property name="to" type="file" value="crypt.tmx"/>)") +
                           "</template>");
    const Map map = read(object_layer(R"(<object template="kit/door.tx"/>)"));

    const Property& property = map.layers[0].objects[0].properties.at(0);
    EXPECT_EQ(property.text, "crypt.tmx");
    EXPECT_EQ(property.where.file, file.string());
    EXPECT_EQ(property.where.line, 2);
}

TEST_F(Reading, AnObjectsOwnPropertyWinsWhateverItsLetterCase) {
    const Map map = read(
        sheet(R"(<tile id="0"><properties><property name="gold" value="1"/></properties></tile>)") +
        object_layer(object_with(R"(<property name=" Gold" value="2"/>)", R"(gid="1")")));
    EXPECT_EQ(find_property(map.layers[0].objects[0].properties, "gold")->text, "2");
}

TEST_F(Reading, ALayerHasThePropertiesOfItsGroupsUnlessItStatesItsOwn) {
    const Map map = read(R"(<group><properties>
        <property name="solid" value="yes"/><property name="depth" value="1"/></properties>
        <objectgroup><properties><property name="depth" value="2"/></properties></objectgroup>
        </group>)");
    EXPECT_EQ(find_property(map.layers[0].properties, "solid")->text, "yes");
    EXPECT_EQ(find_property(map.layers[0].properties, "depth")->text, "2");
}

TEST_F(Reading, AValueThatDoesNotSuitItsTypeIsKeptAsText) {
    const Map map =
        read(object_layer(object_with(R"(<property name="n" type="int" value="lots"/>)")));
    EXPECT_THAT(describe_as_json(map), HasSubstr(R"("n":"lots")"));
}

TEST_F(Reading, ObjectsWithoutIdsAreNumberedInFileOrder) {
    const Map map = read(object_layer("<object y=\"9\"/>\n<object y=\"5\" id=\"3\"/>\n<object/>"));
    const std::vector<Object>& top_down = map.layers[0].objects;
    EXPECT_EQ(top_down[2].id, 4);
    EXPECT_EQ(top_down[0].id, 5);
}

TEST_F(Reading, TextThatIsNotUtf8CanStillBeDescribed) {
    Map map = read(object_layer("<object/>"));
    map.layers[0].objects[0].name = "caf\xE9!";
    EXPECT_THAT(describe_as_json(map), HasSubstr("caf\uFFFD!"));
}

TEST(ImageSize, IsReadFromTheHeaderOfEveryFormat) {
    const std::string gif = "GIF89a\x2C\x01\x07\0"s;
    const std::string top_down_bmp = "BM............\x28\0\0\0\x2C\x01\0\0\xF9\xFF\xFF\xFF"s;
    const std::string os2_bmp = "BM............\x0C\0\0\0\x2C\x01\x07\0"s;
    const std::string jpeg_with_table =
        "\xFF\xD8\xFF\xC4\0\x04..\xFF\xFF\xC2\0\x11\x08\0\x07\x01\x2C"s;
    const std::string run_length_bmp =
        "BM............\x28\0\0\0\x2C\x01\0\0\x07\0\0\0\x01\0\x08\0\x01\0\0\0"s;
    const std::string arithmetic_jpeg = "\xFF\xD8\xFF\xC9\0\x11\x08\0\x07\x01\x2C"s;

    for (const std::string& bytes : {png_header(300, 7), gif, top_down_bmp, os2_bmp, run_length_bmp,
                                     jpeg_with_table, arithmetic_jpeg}) {
        const ImageSize size = measure_image(bytes, "image", {});
        EXPECT_EQ(size.width, 300);
        EXPECT_EQ(size.height, 7);
    }
}

TEST_F(Faults, ABadCsvEntryIsReportedAtItsOwnLine) {
    for (const std::string entry : {"x", "-1", "1.5", "1 1", "4294967296"}) {
        EXPECT_THAT(refused(sheet() + csv_layer("\n1,1,\n1," + entry + "\n")),
                    AllOf(HasSubstr("map.tmx:4: "), HasSubstr('"' + entry + '"')));
    }
}

TEST_F(Faults, ALayerMustHaveExactlyAsManyCellsAsItsSize) {
    const std::string three(12, '\0');
    const std::string five(20, '\0');
    for (const std::string& layer :
         {csv_layer("0,0,0"), csv_layer(""), "<layer><data><tile/></data></layer>"s,
          base64_layer("", three), base64_layer("zlib", zlib_packed(three)),
          base64_layer("zstd", zstd_packed(three))}) {
        EXPECT_THAT(refused(layer), HasSubstr("map.tmx:2: the tile data has too few cells"));
    }
    for (const std::string& layer :
         {csv_layer("0,0,0,0,0"), base64_layer("", five), base64_layer("zlib", zlib_packed(five)),
          base64_layer("zstd", zstd_packed(five))}) {
        EXPECT_THAT(refused(layer), HasSubstr("map.tmx:2: the tile data has too many cells"));
    }
}

TEST_F(Faults, DamagedTileDataIsCalledCorrupt) {
    const std::string cells(16, '\0');
    EXPECT_THAT(refused(base64_layer("zstd", zstd_packed(cells).substr(0, 9))),
                HasSubstr("corrupt"));
    EXPECT_THAT(refused(base64_layer("gzip", "not packed")), HasSubstr("corrupt"));
    EXPECT_THAT(refused(base64_layer("", cells + "!")), HasSubstr("corrupt"));
    EXPECT_THAT(refused(R"(<layer><data encoding="base64">AA?A</data></layer>)"),
                HasSubstr("not base64"));
}

TEST_F(Faults, ALayerMustFitInItsMap) {
    EXPECT_THAT(refused(csv_layer("0,0,0", R"(width="3" height="1")")),
                HasSubstr("3 x 1 tiles does not fit in the map's 2 x 2"));
}

TEST_F(Faults, AGidOrAFrameNeedsATileBehindIt) {
    EXPECT_THAT(refused(sheet() + csv_layer("1,1,5,1")), HasSubstr("gid 5, at column 0, row 1"));
    EXPECT_THAT(refused(object_layer("\n<object gid=\"1\"/>")),
                HasSubstr("map.tmx:3: no tileset has a tile for gid 1"));
    EXPECT_THAT(refused(sheet(R"(<tile id="0"><animation><frame tileid="4"/></animation></tile>)")),
                HasSubstr("expected an animation frame that is a tile of this tileset"));
}

TEST_F(Faults, ATileMustLieWithinItsImage) {
    EXPECT_THAT(refused(R"(<tileset firstgid="1">
        <tile id="0" x="20" width="16"><image source="sheet.png"/></tile></tileset>)"),
                HasSubstr(R"(map.tmx:3: width is "16"; expected a whole number from 1 to 12)"));
}

TEST_F(Faults, AMissingFileIsReportedWhereItIsNamed) {
    scratch.write("set.tsx", "<tileset>\n\n<image source=\"gone.png\"/></tileset>");
    EXPECT_THAT(refused(R"(<tileset firstgid="1" source="set.tsx"/>)"),
                AllOf(HasSubstr("set.tsx:3: "), HasSubstr("gone.png")));
    EXPECT_THAT(refused(object_layer(R"(<object template="gone.tx"/>)")),
                AllOf(HasSubstr("map.tmx:2: "), HasSubstr("gone.tx")));
}

TEST_F(Faults, WhatIsNotSupportedIsRefusedByName) {
    EXPECT_THAT(refused(R"(<imagelayer mode="screen"/>)"), HasSubstr(R"(blend mode "screen")"));
    EXPECT_THAT(refused(base64_layer("brotli", "....")), HasSubstr(R"(compression "brotli")"));
    scratch.write("sheet.png", "<svg/>");
    EXPECT_THAT(refused(sheet()), HasSubstr("sheet.png is not a PNG, JPEG, BMP or GIF"));
}

TEST_F(Faults, ACycleThroughATilesetIsRefused) {
    scratch.write("loop.tx",
                  R"(<template><tileset firstgid="1" source="set.tsx"/><object/></template>)");
    scratch.write("set.tsx", sheet(R"(<tile id="0">)" +
                                   object_layer(R"(<object template="loop.tx"/>)") + "</tile>"));
    EXPECT_THAT(refused(R"(<tileset firstgid="1" source="set.tsx"/>)"),
                HasSubstr("leads back to itself"));
}

TEST_F(Faults, NumbersMustBeFinite) {
    EXPECT_THAT(refused(object_layer(R"(<object x="nan"/>)")), HasSubstr(R"(x is "nan")"));
    EXPECT_THAT(refused(object_layer(R"(<object><polygon points="0,0 1,inf"/></object>)")),
                HasSubstr(R"(a point of the polygon is "inf")"));
    EXPECT_THAT(refused(object_layer(R"(<object><polyline points="0,0 7"/></object>)")),
                HasSubstr("expected two numbers"));
}

TEST_F(Limits, AMapIsAtMost2048TilesASide) {
    EXPECT_EQ(read("", kLargest).width, 2048);
    EXPECT_THAT(refused("", R"(width="2049" height="1" tilewidth="16" tileheight="16")"),
                HasSubstr("limit of 2048 x 2048 tiles"));
    EXPECT_THAT(refused(csv_layer(R"(<chunk x="-1024"/><chunk x="1024"/>)"), kInfinite),
                HasSubstr("2064 x 16 tiles; the limit is 2048 x 2048"));
}

TEST_F(Limits, ChunksLieWhereAFloatStillCountsPixels) {
    EXPECT_THAT(refused(csv_layer(R"(<chunk y="-2000000"/>)"), kInfinite),
                HasSubstr("limit of 16777216 px"));
}

// The data is not valid, which shows that it was never unpacked.
TEST_F(Limits, LayersAreAddedUpBeforeAnyIsUnpacked) {
    EXPECT_THAT(refused(repeated(base64_layer("zlib", "junk"), 5), kLargest),
                HasSubstr("limit of 64 MiB"));
    EXPECT_THAT(refused(repeated(csv_layer("junk"), 17), kLargest), HasSubstr("limit of 512 MiB"));
}

TEST_F(Limits, ObjectsAreCountedOverAllLayers) {
    const std::string most = repeated(object_layer(repeated("<object/>", 50'000)), 2);
    EXPECT_EQ(read(most).layers[1].objects.size(), 50'000U);
    EXPECT_THAT(refused(most + object_layer("<object/>")), HasSubstr("limit of 100000 objects"));
}

TEST_F(Limits, GroupsNest32Deep) {
    const auto nested = [](int depth) {
        return repeated("<group>", depth) + "<imagelayer/>" + repeated("</group>", depth);
    };
    EXPECT_EQ(read(nested(32)).layers.size(), 1U);
    EXPECT_THAT(refused(nested(33)), HasSubstr("limit of 32 levels"));
    EXPECT_THAT(refused(nested(5000)), HasSubstr("limit of 32 levels"));
}

TEST_F(Limits, PropertiesNest32Deep) {
    const auto nested = [](int depth) {
        return repeated(R"(<properties><property type="class">)", depth) +
               repeated("</property></properties>", depth);
    };
    EXPECT_EQ(read(nested(32)).properties.size(), 1U);
    EXPECT_THAT(refused(nested(33)), HasSubstr("limit of 32 levels"));
}

TEST_F(Limits, AnImageIsAtMost16384PixelsASide) {
    scratch.write("sheet.png", png_header(16'384, 16));
    EXPECT_EQ(read(sheet()).tilesets[0].columns, 1024);
    scratch.write("sheet.png", png_header(16, 16'385));
    EXPECT_THAT(refused(sheet()), HasSubstr("the limit for images is 16384 px a side"));
    scratch.write("sheet.png", png_header(100'000, 100'000));
    EXPECT_THAT(refused(sheet()), HasSubstr("100000 x 100000 px; the limit for images"));
}

}  // namespace
}  // namespace gg::tiled
