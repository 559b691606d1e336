#include "content/plan_reading.hpp"

#include <cassert>

namespace gg {

// Tiled writes a property that was added but never filled in as empty, so that is "not given".
std::optional<Value> Properties::find(std::string_view name) const {
    for (auto value = given_.rbegin(); value != given_.rend(); ++value) {
        if (folded(value->name) == name && !trimmed(value->text).empty()) return *value;
    }
    const PropertyRule* const rule = find_rule(*class_, name);
    assert(rule);
    if (rule->fallback) return Value{rule->name, *rule->fallback, *where_};
    bad_->push_back({.name = rule->name,
                     .problem = fmt::format("needs the property \"{}\": {}", name, rule->meaning),
                     .where = *where_,
                     .missing = true});
    return std::nullopt;
}

Plan read_plan(const LevelClass& level_class, std::span<const Value> given, const Rules& rules,
               const Where& where) {
    const PlanReading reading = try_plan(level_class, given, rules, where);
    if (reading.bad.empty()) return reading.plan;
    const BadProperty& first = reading.bad.front();
    throw InputError(first.where, (first.missing ? level_class.name + " " : "") + first.problem);
}

PlanReading try_plan(const LevelClass& level_class, std::span<const Value> given,
                     const Rules& rules, const Where& where) {
    PlanReading reading;
    reading.plan = level_class.read(Properties(level_class, given, where, reading.bad), rules);
    return reading;
}

}  // namespace gg
