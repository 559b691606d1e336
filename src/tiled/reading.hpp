#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tiled/map.hpp"
#include "xml/document.hpp"

// What the parts of read_map share. Nothing outside this folder includes it.
namespace gg::tiled {

// A map while it is read, and what is remembered so that no file is read twice.
struct Reading {
    Map map{};
    bool infinite = false;
    int objects_placed = 0;
    std::size_t bytes_held = 0;                       // roughly, by `map`
    std::vector<std::filesystem::path> open_files{};  // each named by the one before it

    std::map<std::pair<std::string, std::string>, std::filesystem::path> paths{};
    std::map<std::pair<std::string, std::string>, std::size_t> images{};  // by path, colour key
    std::map<std::filesystem::path, std::int16_t> tilesets{};             // by canonical path
    std::map<std::string, Object> templates{};                            // by path
};

// How a map or a template numbers its tiles: from a first gid to an index into Map::tilesets.
using GidTable = std::map<std::uint32_t, std::int16_t>;

// reading.cpp

// To be called before `bytes` more of the map are allocated.
void count_memory(Reading& reading, std::size_t bytes, const xml::Element& cause);
// The file that `written`, an attribute of `element`, names.
const std::filesystem::path& path_in(Reading& reading, const xml::Element& element,
                                     const std::string& written);
// A pair of attributes in pixels, such as "x" and "y".
Vec2 read_pixels(const xml::Element& element, std::string_view x, std::string_view y,
                 Vec2 fallback = {});
// A width or a height in tiles.
int read_side(const Value& value);
float read_opacity(const xml::Element& element, float fallback);
std::string read_class(const xml::Element& element, const std::string& fallback);

// A tileset or template file, for as long as it is being read. Refuses one that leads to itself.
class LinkedFile {
public:
    LinkedFile(Reading& reading, const std::filesystem::path& path, std::string_view root_name,
               const Where& named_at);
    LinkedFile(const LinkedFile&) = delete;
    LinkedFile& operator=(const LinkedFile&) = delete;
    ~LinkedFile() { reading_->open_files.pop_back(); }

    xml::Element root() const { return document_.root(); }

private:
    Reading* reading_;
    xml::Document document_;
};

// read_properties.cpp

Properties read_properties(const xml::Element& owner);
// Those of `inherited` that `own` does not name, then `own`.
Properties merged(const Properties& inherited, Properties own);
std::size_t bytes_held_by(const Properties& properties);

// read_image.cpp

// The <image> of `owner`, if it has one, as an index into Map::images.
std::optional<std::size_t> read_image(Reading& reading, const xml::Element& owner);

// read_tilesets.cpp

// The <tileset>s of a map or a template.
GidTable read_tilesets(Reading& reading, const xml::Element& owner);

// read_cells.cpp

// A rectangle of cells that is encoded as one: a whole layer, or a chunk of it.
struct Block {
    xml::Element element;
    PixelRect area;  // in tiles
};
std::vector<Block> blocks_of(const Reading& reading, const xml::Element& layer);
std::vector<Cell> read_cells(const Reading& reading, const xml::Element& layer,
                             const GidTable& gids);
Cell read_cell(const Value& value, const Map& map, const GidTable& gids);

// read_objects.cpp

Object read_object(Reading& reading, const xml::Element& element, const GidTable& gids);

// measure_map.cpp

// Sets the map's size, and checks all its layers against the limits before any is read.
void measure_map(Reading& reading, const xml::Element& root);

// read_layers.cpp

void read_layers(Reading& reading, const xml::Element& root, const GidTable& gids);

}  // namespace gg::tiled
