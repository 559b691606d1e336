#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/error.hpp"
#include "core/geometry.hpp"

// An orthogonal Tiled map as plain data, with templates, groups and gids already resolved.
// Nothing here knows about the game.
namespace gg::tiled {

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Class, List };

struct Property {
    std::string name{};
    PropertyType type = PropertyType::String;
    std::string text{};               // the value as written; empty for a class or a list
    std::vector<Property> members{};  // of a class, or the items of a list
    Where where{};                    // perhaps in a template or a tileset
};
using Properties = std::vector<Property>;

struct Image {
    std::filesystem::path path{};  // empty when the picture is embedded
    std::string embedded{};        // the bytes of the file, when it is
    std::optional<Color> transparent{};
    int width = 0;
    int height = 0;
    Where where{};
    bool is_optional = false;  // if it is too large to draw, it is left out and not refused
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

// One tile of one tileset as a layer or an object shows it.
struct Cell {
    std::int32_t tile = 0;      // its id within the tileset
    std::int16_t tileset = -1;  // index into Map::tilesets
    bool flip_horizontal : 1 = false;
    bool flip_vertical : 1 = false;
    bool flip_diagonal : 1 = false;  // applied before the other two

    bool empty() const { return tileset < 0; }
};

enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

struct Object {
    int id = 0;
    std::string name{};
    std::string class_name{};  // its own, else its template's, else its tile's
    Shape shape = Shape::Rectangle;
    Vec2 position{};  // as written: without the offset of its layer
    Vec2 size{};
    float rotation_degrees = 0.0f;  // clockwise about `position`
    std::vector<Vec2> points{};     // of a polygon or polyline, from `position`
    Cell cell{};                    // of a tile object
    bool visible = true;
    float opacity = 1.0f;
    Properties properties{};  // its tile's, then its template's, then its own
    Where where{};
    int place_in_file = 0;  // among the objects of its map's layers

    // Objects go in order of id, and in file order where ids are shared or left out.
    std::pair<int, int> order() const { return {id, place_in_file}; }
};

struct Frame {
    std::int32_t tile = 0;
    int duration_ms = 0;
};

// What a tileset says about one tile. Most tiles of a sheet have nothing said about them.
struct Tile {
    std::string class_name{};
    Properties properties{};
    std::vector<Object> collision{};  // measured from the tile's top-left corner
    std::vector<Frame> animation{};
    std::optional<std::size_t> image{};  // in a collection: index into Map::images
    PixelRect source{};                  // in a collection: its part of that image
};

struct Tileset {
    std::string name{};
    int tile_width = 0;
    int tile_height = 0;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int rows = 0;
    std::optional<std::size_t> image{};  // index into Map::images; none for a collection
    Vec2 tile_offset{};
    Vec2 object_anchor{0.0f, 1.0f};  // where a tile object's position is, as shares of its size
    bool draws_at_grid_size = false;
    bool keeps_aspect = false;
    std::map<std::int32_t, Tile> tiles{};
    Properties properties{};
    Where where{};
};

enum class LayerKind { Tiles, Objects, Image };
enum class Blend { Normal, Add, Multiply };

// Groups are flattened: each layer carries what it inherits from those round it.
struct Layer {
    LayerKind kind = LayerKind::Tiles;
    std::string name{};
    Vec2 offset{};
    Vec2 parallax{1.0f, 1.0f};
    float opacity = 1.0f;
    Color tint{};
    Blend blend = Blend::Normal;
    bool visible = true;
    Properties properties{};  // its groups', then its own
    Where where{};

    std::vector<Cell> cells{};      // Map::width * Map::height, row by row
    std::vector<Object> objects{};  // in the order they are drawn
    std::optional<std::size_t> image{};
    bool repeats_x = false;
    bool repeats_y = false;
};

struct Map {
    int width = 0;  // in tiles
    int height = 0;
    int tile_width = 0;
    int tile_height = 0;
    int first_column = 0;  // where an infinite map's cells start, in tiles; otherwise 0
    int first_row = 0;
    bool draws_leftward = false;
    bool draws_upward = false;
    Vec2 parallax_origin{};
    std::optional<Color> background{};
    std::vector<Image> images{};
    std::vector<Tileset> tilesets{};
    std::vector<Layer> layers{};  // bottom first
    Properties properties{};
    Where where{};
};

// Throws InputError for anything malformed, missing, unsupported or beyond the limits.
Map read_map(const std::filesystem::path& path, const Where& named_at = {});

}  // namespace gg::tiled
