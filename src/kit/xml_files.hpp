#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "kit/pieces.hpp"

// The text of the kit's XML files, as Tiled 1.8 writes them and every later version reads them.
namespace gg::kit {

struct MarkerTile {
    Piece piece{};
    int id = 0;
    std::string image{};  // from the tileset's folder
    int width = 0;
    int height = 0;
};

std::string object_types_xml(const Types& types);
std::string tileset_xml(std::span<const MarkerTile> tiles);
// `tileset` is the path from the template's folder.
std::string tile_template_xml(const MarkerTile& tile, const std::filesystem::path& tileset);
// For a piece that is an Area.
std::string shape_template_xml(const Piece& piece);

}  // namespace gg::kit
