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
#include "platform/file_system.hpp"

// An orthogonal Tiled map as plain data, with templates, groups and gids already resolved. This
// folder does not depend on the game.
namespace gg::tiled {

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Class, List };

struct Property {
    std::string name{};
    PropertyType type = PropertyType::String;
    std::string text{};               // the value as written; empty for a class or a list
    std::vector<Property> members{};  // a class's members, or a list's items
    SourceLocation where{};           // may be in a template or tileset file
};
using Properties = std::vector<Property>;

struct Image {
    std::filesystem::path path{};  // empty if the image is embedded
    std::string embedded{};        // the file's bytes, if the image is embedded
    std::optional<Color> transparent{};
    int width = 0;
    int height = 0;
    SourceLocation where{};
    bool is_optional = false;  // if too large to draw, it is skipped instead of being an error
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

// A reference to a tile, with its flips, as used by a tile layer or a tile object.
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
    std::string class_name{};  // falls back on the template's, then the tile's
    Shape shape = Shape::Rectangle;
    Vec2 position{};  // excludes the layer's offset
    Vec2 size{};
    float rotation_degrees = 0.0f;  // clockwise about `position`
    std::vector<Vec2> points{};     // polygon or polyline vertices, relative to `position`
    Cell cell{};                    // empty unless this is a tile object
    bool visible = true;
    float opacity = 1.0f;
    Properties properties{};  // merged from the tile, the template and the object, in that order
    SourceLocation where{};
    int file_index = 0;  // counted across all of the map's layers

    // Returns a sort key: the id, then the file order for duplicate or missing ids.
    std::pair<int, int> order() const { return {id, file_index}; }
};

struct AnimationFrame {
    std::int32_t tile = 0;
    int duration_ms = 0;
};

// Extra data for one tile of a tileset. Most tiles of a sprite sheet have none.
struct Tile {
    std::string class_name{};
    Properties properties{};
    std::vector<Object> collision{};  // relative to the tile's top-left corner
    std::vector<AnimationFrame> animation{};
    std::optional<std::size_t> image{};  // image collections only: index into Map::images
    PixelRect source{};                  // image collections only: the region of that image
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
    Vec2 object_anchor{0.0f, 1.0f};  // a tile object's origin, as fractions of its size
    bool draws_at_grid_size = false;
    bool keeps_aspect = false;
    std::map<std::int32_t, Tile> tiles{};
    Properties properties{};
    SourceLocation where{};
};

enum class LayerKind { Tiles, Objects, Image };
enum class Blend { Normal, Add, Multiply };

// Groups are flattened, so each layer includes the values that it inherits from its groups.
struct Layer {
    LayerKind kind = LayerKind::Tiles;
    std::string name{};
    Vec2 offset{};
    Vec2 parallax{1.0f, 1.0f};
    float opacity = 1.0f;
    Color tint{};
    Blend blend = Blend::Normal;
    bool visible = true;
    Properties properties{};  // merged from its groups and the layer, in that order
    SourceLocation where{};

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
    int first_column = 0;  // the origin of an infinite map's cells, in tiles; otherwise 0
    int first_row = 0;
    bool draws_leftward = false;
    bool draws_upward = false;
    Vec2 parallax_origin{};
    std::optional<Color> background{};
    std::vector<Image> images{};
    std::vector<Tileset> tilesets{};
    std::vector<Layer> layers{};  // bottom first
    Properties properties{};
    SourceLocation where{};
};

// Throws InputError for anything malformed, missing, unsupported or beyond the limits.
Map read_map(const FileSystem& files, const std::filesystem::path& path,
             const SourceLocation& named_at = {});

// Reads a map that is to be pasted into `host`. The piece has no tilesets or images of its own: it
// refers to the host's, to which any that are missing are added. If this throws, `host` loses them.
Map read_piece(const FileSystem& files, const std::filesystem::path& path, Map& host,
               const SourceLocation& named_at = {});

}  // namespace gg::tiled
