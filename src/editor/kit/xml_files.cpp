#include "editor/kit/xml_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gg::kit {
namespace {

constexpr std::string_view kDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

// Returns ` name="value"`, with the value escaped.
std::string attribute(std::string_view name, std::string_view value) {
    return fmt::format(R"( {}="{}")", name, escape_attribute(value));
}

std::string attribute_if_set(std::string_view name, std::string_view value) {
    return value.empty() ? "" : attribute(name, value);
}

std::string member_attributes(const EditorProperty& member, std::string_view value_attribute) {
    return attribute("name", member.name) + attribute("type", member.type) +
           attribute_if_set("propertytype", member.enum_name) +
           attribute(value_attribute, member.value);
}

std::string properties_xml(const TemplateDef& definition) {
    if (definition.properties.empty()) return {};
    std::string xml = "  <properties>\n";
    for (const EditorProperty& member : definition.properties) {
        xml += fmt::format("   <property{}/>\n", member_attributes(member, "value"));
    }
    return xml + "  </properties>\n";
}

std::string object_xml(const TemplateDef& definition, std::string_view attributes,
                       std::string_view shape = "") {
    return fmt::format(" <object{}{}{}>\n{}{} </object>\n",
                       attribute_if_set("name", definition.label),
                       attribute_if_set("type", definition.class_name), attributes,
                       properties_xml(definition), shape);
}

std::string template_xml(std::string_view body) {
    return fmt::format("{}<template>\n{}</template>\n", kDeclaration, body);
}

}  // namespace

std::string escape_attribute(std::string_view value) {
    std::string escaped;
    for (const char letter : value) {
        const bool is_markup = letter == '&' || letter == '<' || letter == '"';
        escaped += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string{letter};
    }
    return escaped;
}

std::string object_types_xml(const EditorTypes& types) {
    std::string xml = fmt::format("{}<objecttypes>\n", kDeclaration);
    for (const ClassType& type : types.classes) {
        if (type.use_as != ClassTarget::Object) continue;
        xml += fmt::format(" <objecttype{}{}>\n", attribute("name", type.name),
                           attribute("color", type.color));
        for (const EditorProperty& member : type.members) {
            xml += fmt::format("  <property{}/>\n", member_attributes(member, "default"));
        }
        xml += " </objecttype>\n";
    }
    return xml + "</objecttypes>\n";
}

// Each tile also has its template's class and properties, so it can be placed without the template.
// Tiles are aligned by their centres, so the X and Y that Tiled shows match the game's.
std::string tileset_xml(std::span<const MarkerTile> tiles) {
    std::string body;
    int max_width = 0;
    int max_height = 0;
    for (const MarkerTile& tile : tiles) {
        max_width = std::max(max_width, tile.width);
        max_height = std::max(max_height, tile.height);
        body += fmt::format(" <tile id=\"{}\"{}>\n{}", tile.id,
                            attribute("type", tile.definition.class_name),
                            properties_xml(tile.definition));
        body += fmt::format("  <image width=\"{}\" height=\"{}\"{}/>\n </tile>\n", tile.width,
                            tile.height, attribute("source", tile.image));
    }
    return fmt::format(
        R"({}<tileset version="1.8" name="markers" tilewidth="{}" tileheight="{}" tilecount="{}")"
        R"( columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
{}</tileset>
)",
        kDeclaration, max_width, max_height, tiles.size(), body);
}

std::string tile_template_xml(const MarkerTile& tile, const std::filesystem::path& tileset) {
    constexpr int kFirstGid = 1;
    const std::string link = fmt::format(" <tileset firstgid=\"{}\"{}/>\n", kFirstGid,
                                         attribute("source", tileset.generic_string()));
    const std::string attributes = fmt::format(R"( gid="{}" width="{}" height="{}")",
                                               kFirstGid + tile.id, tile.width, tile.height);
    return template_xml(link + object_xml(tile.definition, attributes));
}

std::string shape_template_xml(const TemplateDef& definition) {
    if (const auto* const line = std::get_if<LineShape>(&definition.appearance)) {
        std::vector<std::string> points;
        points.reserve(line->points.size());
        for (const Vec2 point : line->points)
            points.push_back(fmt::format("{},{}", point.x, point.y));
        return template_xml(object_xml(
            definition, "", fmt::format("  <polyline points=\"{}\"/>\n", fmt::join(points, " "))));
    }
    const Vec2 size = std::get<AreaShape>(definition.appearance).size;
    if (size == Vec2{}) return template_xml(object_xml(definition, "", "  <point/>\n"));
    return template_xml(
        object_xml(definition, fmt::format(R"( width="{}" height="{}")", size.x, size.y)));
}

}  // namespace gg::kit
