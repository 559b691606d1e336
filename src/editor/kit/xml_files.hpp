#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "editor/kit/templates.hpp"

// Generates the kit's XML files in Tiled 1.8's format, which every later version also reads.
namespace gg::kit {

struct MarkerTile {
    TemplateDef definition{};
    int id = 0;
    std::string image{};  // relative to the tileset's folder
    int width = 0;
    int height = 0;
};

std::string escape_attribute(std::string_view value);

std::string object_types_xml(const EditorTypes& types);
std::string tileset_xml(std::span<const MarkerTile> tiles);
// `tileset` is relative to the template's folder.
std::string tile_template_xml(const MarkerTile& tile, const std::filesystem::path& tileset);
// The template's appearance must not be a Marker.
std::string shape_template_xml(const TemplateDef& definition);

}  // namespace gg::kit
