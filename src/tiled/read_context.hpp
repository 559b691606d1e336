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

// Internal declarations shared by the parts of read_map. Nothing outside this folder includes them.
namespace gg::tiled {

// The map being read, and caches that stop any file from being read twice.
struct ReadContext {
    const FileSystem& files;
    Map map{};
    bool infinite = false;
    int objects_read = 0;
    std::size_t shared_tilesets = 0;  // how many of the tilesets were read for other maps
    std::size_t bytes_used = 0;       // approximate memory used by `map`
    std::vector<std::filesystem::path> open_files{};  // the stack of linked files being read

    std::map<std::pair<std::string, std::string>, std::filesystem::path> paths{};
    std::map<std::pair<std::string, std::string>, std::size_t> images{};  // by path, colour key
    std::map<std::filesystem::path, std::int16_t> tilesets{};             // by canonical path
    std::map<std::string, Object> templates{};                            // by path
};

// Maps each first gid in a map or template to an index into Map::tilesets.
using GidTable = std::map<std::uint32_t, std::int16_t>;

// read_context.cpp

// Reads a map, tileset or template. Its content, not its extension, says if it is XML or JSON.
xml::Document read_document(const FileSystem& files, const std::filesystem::path& path,
                            std::string_view root_name, const SourceLocation& named_at);
// Call this before allocating `bytes` more for the map. It throws if the total exceeds the limit.
void charge_memory(ReadContext& ctx, std::size_t bytes, const xml::Element& cause);
// Resolves a path given in an attribute of `element`, and caches the result.
const std::filesystem::path& resolve_reference(ReadContext& ctx, const xml::Element& element,
                                               const std::string& reference);
// Reads a pair of attributes in pixels, such as "x" and "y".
Vec2 read_pixels(const xml::Element& element, std::string_view x, std::string_view y,
                 Vec2 fallback = {});
// Reads a width or height in tiles.
int read_side_tiles(const Value& value);
float read_opacity(const xml::Element& element, float fallback);
std::string read_class(const xml::Element& element, const std::string& fallback);

// A tileset or template file that is being read. The constructor throws on a circular reference.
class LinkedFile {
public:
    LinkedFile(ReadContext& ctx, const std::filesystem::path& path, std::string_view root_name,
               const SourceLocation& named_at);
    LinkedFile(const LinkedFile&) = delete;
    LinkedFile& operator=(const LinkedFile&) = delete;
    ~LinkedFile() { ctx_->open_files.pop_back(); }

    xml::Element root() const { return document_.root(); }

private:
    ReadContext* ctx_;
    xml::Document document_;
};

// read_properties.cpp

Properties read_properties(const xml::Element& owner);
// Returns the inherited properties that `own` does not override, followed by `own`.
Properties merge_properties(const Properties& inherited, Properties own);
std::size_t memory_size(const Properties& properties);

// read_image.cpp

// Reads the <image> of `owner`, if it has one, and returns its index into Map::images.
std::optional<std::size_t> read_image(ReadContext& ctx, const xml::Element& owner);

// read_tilesets.cpp

// Reads the <tileset> elements of a map or template.
GidTable read_tilesets(ReadContext& ctx, const xml::Element& owner);

// read_cells.cpp

// A rectangle of cells that is encoded as one unit: a whole layer, or one chunk.
struct CellBlock {
    xml::Element element;
    PixelRect area;  // in tiles
};
std::vector<CellBlock> find_blocks(const ReadContext& ctx, const xml::Element& layer);
std::vector<Cell> read_cells(const ReadContext& ctx, const xml::Element& layer,
                             const GidTable& gids);
Cell read_cell(const Value& value, const Map& map, const GidTable& gids);

// read_objects.cpp

Object read_object(ReadContext& ctx, const xml::Element& element, const GidTable& gids);

// measure_map.cpp

// Sets the map's size, and checks all its layers against the limits before any is read.
void measure_map(ReadContext& ctx, const xml::Element& root);

// read_layers.cpp

void read_layers(ReadContext& ctx, const xml::Element& root, const GidTable& gids);

}  // namespace gg::tiled
