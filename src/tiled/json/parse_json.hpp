#pragma once

#include <string>
#include <vector>

namespace gg::tiled {

// NumberList is an array of numbers under the key "data", which is how Tiled stores cells.
enum class JsonKind { String, Number, Bool, Object, Array, NumberList };

// Unlike nlohmann::json, this keeps each value's line, and needs no value for each cell of a map.
struct JsonValue {
    std::string key{};  // empty unless this is a member of an object
    JsonKind kind = JsonKind::String;
    int line = 0;
    std::string text{};  // a NumberList has all that is between its brackets, not yet checked
    std::vector<JsonValue> items{};  // an array's items or an object's members, except nulls
};

// `text` must hold an object or an array. Throws InputError, naming `file`, if it is malformed or
// beyond the limits.
JsonValue parse_json(std::string text, const std::string& file);

}  // namespace gg::tiled
