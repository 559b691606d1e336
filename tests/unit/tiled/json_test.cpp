#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "platform/bundle.hpp"
#include "tiled/describe.hpp"
#include "tiled/map_files.hpp"
#include "tiled/paste.hpp"
#include "tiled/placement.hpp"
#include "unit/tiled/maps.hpp"

namespace gg::tiled {
namespace {

using namespace gg::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string summary_of(const Cell& cell) {
    return fmt::format("{}:{}:{:d}{:d}{:d} ", cell.tileset, cell.tile, bool{cell.flip_horizontal},
                       bool{cell.flip_vertical}, bool{cell.flip_diagonal});
}

std::string summary_of(const Object& object) {
    std::string text = fmt::format("object {} {} {} {} {} {} {}", static_cast<int>(object.shape),
                                   object.size.x, object.size.y, object.rotation_degrees,
                                   object.visible, object.opacity, summary_of(object.cell));
    for (const Vec2 point : object.points) text += fmt::format("{},{} ", point.x, point.y);
    return text + '\n';
}

std::string summary_of(const Tileset& tileset) {
    std::string text = fmt::format("tileset {} {} {} {} {}\n", tileset.name, tileset.columns,
                                   tileset.rows, tileset.tile_offset.x, tileset.tile_offset.y);
    for (const auto& [id, tile] : tileset.tiles) {
        text += fmt::format("tile {} {} {} {}\n", id, tile.class_name, tile.properties.size(),
                            tile.source.width);
        for (const Object& shape : tile.collision) text += summary_of(shape);
        for (const AnimationFrame& frame : tile.animation)
            text += fmt::format("frame {} {}\n", frame.tile, frame.duration_ms);
    }
    return text;
}

// Adds what describe_as_json leaves out.
std::string summary_of(const Map& map) {
    std::string text = describe_as_json(map) + '\n';
    std::set<std::string> images;  // Tiled sorts a collection's tiles when it exports them.
    for (const Image& image : map.images)
        images.insert(fmt::format("{} {}\n", image.path.string(), image.transparent.has_value()));
    for (const std::string& image : images) text += image;
    for (const Tileset& tileset : map.tilesets) text += summary_of(tileset);
    for (const Layer& layer : map.layers) {
        text += fmt::format("\nlayer {} {} {} {} {} {} {} {}\n", layer.name, layer.offset.x,
                            layer.parallax.x, layer.opacity, layer.tint.green, layer.visible,
                            layer.repeats_x, layer.image.has_value());
        for (const Cell& cell : layer.cells) text += summary_of(cell);
        for (const Object& object : layer.objects) text += summary_of(object);
    }
    return text;
}

// Writes a map of 2 x 1 tiles, with `members` starting on line 2, and reads it.
Map read_json(const Scratch& scratch, std::string_view members) {
    const std::string text = fmt::format(
        "{{\"width\": 2, \"height\": 1, \"tilewidth\": 16, \"tileheight\": 16,\n{}}}", members);
    return read_map(disk(), scratch.write("map.tmj", text));
}

std::string json_objects(std::string_view objects) {
    return fmt::format(R"("layers": [{{"type": "objectgroup", "objects": [{}]}}])", objects);
}

std::string json_refusal(std::string_view members) {
    return error_from([&] { read_json(Scratch{}, members); });
}

TEST(JsonMaps, AnExportReadsAsItsXmlDoes) {
    int compared = 0;
    for (const std::string& name : case_names(true)) {
        for (const std::string_view file : {"map.tmj", "old.json"}) {
            if (!exists(case_path(name, file))) continue;
            EXPECT_EQ(summary_of(read_map(disk(), case_path(name, file))),
                      summary_of(read_map(disk(), case_path(name, "map.tmx"))))
                << name << '/' << file;
            ++compared;
        }
    }
    EXPECT_GE(compared, 13);
}

TEST(JsonMaps, AnXmlMapMayUseJsonTilesetsAndTemplates) {
    const Scratch scratch;
    scratch.write("set.json", "\xEF\xBB\xBF{\"type\": \"tileset\",\r\n\"name\": \"set\"}");
    scratch.write("box.tj", R"({"type": "template", "object": {"class": "chest", "point": true}})");
    const Map map = read_written(scratch, R"(width="1" height="1" tilewidth="8" tileheight="8")",
                                 R"(<tileset firstgid="1" source="set.json"/>)" +
                                     object_layer(R"(<object template="box.tj"/>)"));
    EXPECT_EQ(map.tilesets.at(0).name, "set");
    EXPECT_EQ(map.layers.at(0).objects.at(0).class_name, "chest");
    EXPECT_EQ(map.layers.at(0).objects.at(0).shape, Shape::Point);
}

TEST(JsonMaps, CapsulesClassesAndListsAreRead) {
    const Map map = read_json(Scratch{}, json_objects(R"(
        {"capsule": true, "ellipse": false, "opacity": 0.5, "name": null, "properties": [
         {"name": "drops", "type": "list", "value": [
          {"type": "string", "value": "007"},
          {"type": "list", "value": [{"type": "bool", "value": true}]},
          {"type": "class", "propertytype": "Drop", "value": {
           "count": 3, "data": [], "more": {"odds": 0.1}, "tags": [{"type": "int", "value": 4}]}}]},
         {"name": "none", "type": "class", "value": {}}]})"));
    EXPECT_EQ(map.layers.at(0).objects.at(0).shape, Shape::Capsule);
    EXPECT_EQ(map.layers.at(0).objects.at(0).opacity, 0.5f);
    EXPECT_THAT(describe_as_json(map),
                HasSubstr(R"({"drops":["007",[true],{"count":3,"data":[],"more":{"odds":0.1},)"
                          R"("tags":[4]}],"none":{}})"));
}

TEST(JsonMaps, AnErrorNamesItsFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"\"infinite\": false,\n", ":3: malformed JSON: unexpected '}'"},
        {"\n\"width\": 3", ":3: malformed JSON: the key \"width\" is repeated"},
        {"\"parallaxoriginx\": 1e999", ":2: malformed JSON: a number is too large"},
        {"\n\"parallaxoriginx\": 1e9\n", ":3: parallaxoriginx is \"1000000000"},
        {R"("parallaxoriginx": [1])", R"(:2: parallaxoriginx is "[...]"; expected a number)"},
        {R"("type": "world")", R"(:2: type is "world"; expected map)"},
        {R"("layers": {})", R"(:2: layers is "{...}"; expected a list)"},
        {R"("layers": [7])", R"(:2: an entry of layers is "7"; expected an object)"},
        {R"("layers": [{}])", R"(:2: the layer needs the key "type")"},
        {R"("tilesets": [{}])", R"(:2: the tileset needs the key "firstgid")"},
        {R"("tilesets": [{"source": "a\u0000"}])", R"(:2: a string holds the character \u0000)"},
        {"\"layers\": [{\"type\": \"tilelayer\",\n\"data\": [0,\n-1]}]",
         ":4: an entry of the tile data is \"-1\""},
        {"\"layers\": [{\"data\": [0,\n0],\n\"opacity\": \"x\", \"type\": \"tilelayer\"}]",
         ":4: opacity is \"x\""},
        {R"("layers": [{"type": "tilelayer", "data": []}])", ":2: the tile data has too few cells"},
        {R"("layers": [{"type": "tilelayer", "data": [[0], [0]]}])", R"(:2: data is "[...]")"},
        {json_objects(R"({"polygon": [{"x": 1}]})"), R"(:2: the point needs the key "y")"},
        {json_objects(R"({"template": "map.tmj"})"), ":1: the template holds no object"},
    };
    for (const auto& [members, message] : faults)
        EXPECT_THAT(json_refusal(members), HasSubstr("map.tmj" + message));
}

TEST(JsonMaps, NestingHasTheLimitThatXmlHas) {
    const auto nested = [](int levels) {
        std::string layers = R"("layers": [])";
        for (int i = 0; i < levels; ++i)
            layers = fmt::format(R"("layers": [{{"type": "group", {}}}])", layers);
        return layers;
    };
    EXPECT_NO_THROW(read_json(Scratch{}, nested(32)));
    EXPECT_THAT(json_refusal(nested(33)), HasSubstr("deeper than the limit of 32 levels"));
    EXPECT_THAT(json_refusal("\"a\": " + std::string(100'000, '[')),
                HasSubstr("deeper than the limit of 160 levels"));
}

TEST(MapFiles, OnlyRealMapsAreListedAndEachOnce) {
    const std::string json = R"({"tilewidth": 16, "layers": []})";
    const Bundle bundle{
        {"a/both.tmx", "<map/>"},
        {"a/Both.json", json},
        {"a/both.tmj", json},
        {"a/cut.json", R"({"layers": [{"type": "tilelayer")"},
        {"a/cut-short.tmx", "<map output"},
        {"a/only.JSON", json},
        {"a/outlet.tmx", R"(<map><layer name="output_pipes"/></map>)"},
        {"a/rules.txt", "# both.tmx\r\n.\\Named.tmx\r\n"},
        {"a/named.tmx", "<map/>"},
        {"a/named.tmj", json},
        {"a/walls.tmx", R"(<map><layer name="Input_a"/><layer name="output2_a"/></map>)"},
        {"a/edges.tmj", R"({"layers": [{"type": "tilelayer", "name": "inputnot_a"},
                                       {"type": "objectgroup", "name": "output_b"}]})"},
        {"a/set.json", R"({"type": "tileset", "tilewidth": 16})"},
        {"a/sprites.json", R"({"meta": {"layers": []}})"},
        {"a/notes.json", "not JSON"},
        {"a/all.world", R"({"maps": [], "type": "world"})"},
        {"a/._only.json", json},
        {"a/b/deep.tmj", json},
    };
    const BundleFileSystem files(bundle);
    Bundle recorded;
    EXPECT_THAT(
        list_maps(RecordingFileSystem(files, recorded, {}), "a"),
        ElementsAre("a/both.tmx", "a/cut-short.tmx", "a/cut.json", "a/only.JSON", "a/outlet.tmx"));
    EXPECT_TRUE(recorded.empty());
    EXPECT_EQ(list_maps_recursive(files, "a").at(0), "a/b/deep.tmj");
}

// Returns the name of the object that each `when` refers to, or "none".
std::vector<std::string> when_targets(const Map& map) {
    const std::vector<Object>& objects = map.layers.at(0).objects;
    std::vector<std::string> targets;
    for (const Object& object : objects) {
        const Property* const when = find_property(object.properties, "when");
        if (!when) continue;
        const auto target = std::find_if(objects.begin(), objects.end(), [&](const Object& each) {
            return std::to_string(each.id) == when->text;
        });
        targets.push_back(target == objects.end()
                              ? "none"
                              : fmt::format("{} at {}", target->name, target->position.x));
    }
    return targets;
}

TEST(Pasting, ReferencesFollowTheirObjectsAndMissingOnesStayMissing) {
    const auto wired = [](std::string_view name, int missing) {
        const auto door = [](int id, int target) {
            return fmt::format(
                R"({{"id": {}, "properties": [{{"name": "when", "type": "object", "value": {}}}]}})",
                id, target);
        };
        return read_json(Scratch{},
                         json_objects(fmt::format(R"({{"id": 1, "name": "{}"}}, {}, {}, {})", name,
                                                  door(2, 1), door(3, missing), door(4, 0))));
    };
    Map map = wired("frame", 5);
    const Map plot = wired("plot", 6);
    paste(map, plot, 1, 0);
    paste(map, plot, 2, 0);
    EXPECT_THAT(when_targets(map), ElementsAre("frame at 0", "none", "none", "plot at 16", "none",
                                               "none", "plot at 32", "none", "none"));
}

}  // namespace
}  // namespace gg::tiled
