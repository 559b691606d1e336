#include "content/plan_reading.hpp"

#include <cassert>

namespace gg {

// Tiled writes a property that was added but not filled in as an empty string, so a blank value
// counts as missing.
std::optional<Value> Properties::find(std::string_view name) const {
    for (auto value = values_.rbegin(); value != values_.rend(); ++value) {
        if (folded(value->name) == name && !trimmed(value->text).empty()) return *value;
    }
    const PropertyRule* const spec = find_rule(*class_, name);
    assert(spec);
    if (spec->default_value) return Value{spec->name, *spec->default_value, *where_};
    bad_->push_back({.name = spec->name,
                     .problem = fmt::format("needs the property \"{}\": {}", name, spec->meaning),
                     .where = *where_,
                     .missing = true});
    return std::nullopt;
}

Plan read_plan(const LevelClass& level_class, std::span<const Value> values, const Rules& rules,
               const Where& where) {
    const PlanReading result = try_plan(level_class, values, rules, where);
    if (result.bad.empty()) return result.plan;
    const BadProperty& first = result.bad.front();
    throw InputError(first.where, (first.missing ? level_class.name + " " : "") + first.problem);
}

PlanReading try_plan(const LevelClass& level_class, std::span<const Value> values,
                     const Rules& rules, const Where& where) {
    PlanReading result;
    result.plan = level_class.read(Properties(level_class, values, where, result.bad), rules);
    return result;
}

}  // namespace gg
