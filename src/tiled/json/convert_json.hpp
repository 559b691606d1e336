#pragma once

#include <string>
#include <string_view>

#include "tiled/json/parse_json.hpp"
#include "xml/converted_element.hpp"

namespace gg::tiled {

// Returns the elements that Tiled would write in XML for the same "map", "tileset" or "template".
// It checks only the JSON's structure; the readers of those elements check every value.
xml::ConvertedElement convert_json(JsonValue root, std::string_view root_name,
                                   const std::string& file);

}  // namespace gg::tiled
