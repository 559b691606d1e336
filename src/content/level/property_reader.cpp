#include "content/level/property_reader.hpp"

#include <cassert>

namespace gg {

// Tiled writes a property that was added but not filled in as an empty string, so a blank value
// counts as missing.
std::optional<Value> PropertyReader::find(std::string_view name) const {
    for (auto value = values_.rbegin(); value != values_.rend(); ++value) {
        if (trim_lower(value->name) == name && !trimmed(value->text).empty()) return *value;
    }
    const PropertySpec* const spec = find_property_spec(*class_, name);
    assert(spec);
    if (spec->default_value) return Value{spec->name, *spec->default_value, *where_};
    bad_->push_back(
        {.name = spec->name,
         .problem = fmt::format("needs the property \"{}\": {}", name, spec->description),
         .where = *where_,
         .missing = true});
    return std::nullopt;
}

ObjectDef parse_object_def(const LevelClass& level_class, std::span<const Value> values,
                           const Rules& rules, const SourceLocation& where) {
    const ParsedObjectDef result = try_parse_object_def(level_class, values, rules, where);
    if (result.bad.empty()) return result.def;
    const BadProperty& first = result.bad.front();
    throw InputError(first.where, (first.missing ? level_class.name + " " : "") + first.problem);
}

ParsedObjectDef try_parse_object_def(const LevelClass& level_class, std::span<const Value> values,
                                     const Rules& rules, const SourceLocation& where) {
    ParsedObjectDef result;
    result.def = level_class.read(PropertyReader(level_class, values, where, result.bad), rules);
    return result;
}

}  // namespace gg
