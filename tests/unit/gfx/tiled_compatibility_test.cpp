// Places where a library, or the obvious reading of a file, differs from Tiled.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "gfx/images.hpp"
#include "support/png.hpp"
#include "support/scratch.hpp"
#include "tiled/describe.hpp"

namespace gg::testing {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;

tiled::Map map_of(const Scratch& scratch, const std::string& layers) {
    return tiled::read_map(
        disk(),
        scratch.write(
            "map.tmx",
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)" +
                layers + "</map>"));
}

TEST(TiledCompatibility, APngsTransparentColourIsClearAtEveryDepth) {
    // Each has a white pixel, and then one of its transparent colour.
    const std::vector<PngSpec> specs{
        {2, 1, 8, 0, "\xFF\x40"s, "\0\x40"s},
        {2, 1, 1, 0, "\x80"s, "\0\0"s},
        {2, 1, 4, 0, "\xF3"s, "\0\x03"s},
        {2, 1, 16, 0, "\xFF\xFF\x12\x34"s, "\x12\x34"s},
        {2, 1, 8, 2, "\xFF\xFF\xFF\x01\x02\x03"s, "\0\x01\0\x02\0\x03"s},
        {2, 1, 16, 2, std::string(6, '\xFF') + "abcdef", "abcdef"}};
    const Scratch scratch;
    for (const PngSpec& spec : specs) {
        const gfx::Surface image = gfx::load_image(disk(), scratch.write("a.png", png_file(spec)));
        const std::span<Uint32> row = gfx::pixel_row(*image, 0);
        EXPECT_EQ(row[0], 0xFFFFFFFF) << int{spec.bits} << " bits, type " << int{spec.color_type};
        EXPECT_EQ(row[1] >> 24, 0U) << int{spec.bits} << " bits, type " << int{spec.color_type};
    }
}

TEST(TiledCompatibility, LayersDoNotInheritTheBlendModeOfTheirGroup) {
    const Scratch scratch;
    const tiled::Map map = map_of(scratch, R"(<group mode="add"><imagelayer/>
        <group mode="screen"><imagelayer mode="multiply"/><objectgroup/></group></group>)");
    std::vector<tiled::Blend> blends;
    for (const tiled::Layer& layer : map.layers) blends.push_back(layer.blend);
    EXPECT_THAT(blends,
                ElementsAre(tiled::Blend::Normal, tiled::Blend::Multiply, tiled::Blend::Normal));
}

TEST(TiledCompatibility, ObjectsThatShareAnIdStayInFileOrder) {
    const Scratch scratch;
    const tiled::Map map = map_of(
        scratch, R"(<objectgroup><object id="7" name="b" y="9"/><object id="7" name="c" y="1"/>)"
                 R"(<object id="3" name="a" y="5"/></objectgroup>)");
    const nlohmann::json description = nlohmann::json::parse(tiled::describe_as_json(map));
    std::string names;
    for (const auto& object : description["objects"]) names += object["name"];
    EXPECT_EQ(names, "abc");
}

}  // namespace
}  // namespace gg::testing
