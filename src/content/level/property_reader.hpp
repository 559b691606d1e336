#pragma once

#include "content/fault.hpp"
#include "content/level/level_classes.hpp"

// Parses the properties of one level object into an ObjectDef.
namespace gg {

// A property that is missing or invalid.
struct BadProperty {
    std::string name{};  // as its class spells it
    std::string problem{};
    SourceLocation where{};
    bool missing = false;
    bool guessed = false;  // the value is a misspelt id, and its closest match was used
};

// Reads one object's properties, falling back on its class's defaults. A missing or invalid
// property is recorded and replaced by a default-constructed value, so that one pass finds every
// error.
class PropertyReader {
public:
    PropertyReader(const LevelClass& level_class, std::span<const Value> values,
                   const SourceLocation& where, std::vector<BadProperty>& bad)
        : class_(&level_class), values_(values), where_(&where), bad_(&bad) {}

    // `parse` converts a Value to the result type, or throws InputError.
    template <class Parse>
    auto read(std::string_view name, const Parse& parse) const {
        using Parsed = decltype(parse(std::declval<Value>()));
        const std::optional<Value> value = find(name);
        try {
            if (value) return parse(*value);
        } catch (const InputError& error) {
            bad_->push_back({std::string(name), strip_location(error, value->where), value->where});
        }
        return Parsed{};
    }

    std::string get_string(std::string_view name) const {
        return read(name, [](const Value& value) { return value.text; });
    }
    bool get_bool(std::string_view name) const {
        return read(name, [](const Value& value) { return value.as_bool(); });
    }
    std::int32_t get_int(std::string_view name, std::int32_t min,
                         std::int32_t max = kMaxCount) const {
        return read(name, [&](const Value& value) { return value.as_int(min, max); });
    }
    float get_float(std::string_view name, float min, float max = kMaxNumber) const {
        return read(name, [&](const Value& value) { return value.as_float(min, max); });
    }
    std::int32_t get_ticks(std::string_view name) const {
        return read(name, parse_seconds_as_ticks);
    }
    template <class Kind>
    Id<Kind> get_id(std::string_view name, const Catalog<Kind>& catalog) const {
        const std::size_t bad_before = bad_->size();
        const Id<Kind> id = read(name, [&](const Value& value) { return catalog.require(value); });
        if (bad_->size() == bad_before || bad_->back().missing) return id;

        const std::optional<std::size_t> closest =
            find_closest_name(get_string(name), catalog.names());
        bad_->back().guessed = closest.has_value();
        return closest ? catalog.ids()[*closest] : id;
    }

private:
    std::optional<Value> find(std::string_view name) const;

    const LevelClass* class_;
    std::span<const Value> values_;
    const SourceLocation* where_;
    std::vector<BadProperty>* bad_;
};

struct ParsedObjectDef {
    ObjectDef def{};  // bad properties have substitute values
    std::vector<BadProperty> bad{};
};

// Like parse_object_def, but lists every bad property instead of throwing at the first.
ParsedObjectDef try_parse_object_def(const LevelClass& level_class, std::span<const Value> values,
                                     const Rules& rules, const SourceLocation& where);

}  // namespace gg
