#pragma once

#include "content/fault.hpp"
#include "content/level_classes.hpp"

// How the properties of one object become its plan.
namespace gg {

// A property that is missing or cannot be used.
struct BadProperty {
    std::string name{};  // as its class spells it
    std::string problem{};
    Where where{};
    bool missing = false;
    bool guessed = false;  // a misspelt name, for which the plan has the one it resembles
};

// The properties of one object, with its class's defaults behind them. One that is missing or
// unusable is noted and given a stand-in, so that reading goes on and finds the others too.
class Properties {
public:
    Properties(const LevelClass& level_class, std::span<const Value> given, const Where& where,
               std::vector<BadProperty>& bad)
        : class_(&level_class), given_(given), where_(&where), bad_(&bad) {}

    // `parse` turns a Value into what the plan holds, or throws.
    template <class Parse>
    auto read(std::string_view name, const Parse& parse) const {
        using Parsed = decltype(parse(std::declval<Value>()));
        const std::optional<Value> value = find(name);
        try {
            if (value) return parse(*value);
        } catch (const InputError& error) {
            bad_->push_back({std::string(name), problem_in(error, value->where), value->where});
        }
        return Parsed{};
    }

    std::string text(std::string_view name) const {
        return read(name, [](const Value& value) { return value.text; });
    }
    std::int32_t whole(std::string_view name, std::int32_t least,
                       std::int32_t most = kLargestCount) const {
        return read(name, [&](const Value& value) { return value.whole(least, most); });
    }
    float number(std::string_view name, float least, float most = kLargestNumber) const {
        return read(name, [&](const Value& value) { return value.number(least, most); });
    }
    std::int32_t ticks(std::string_view name) const { return read(name, ticks_in); }
    template <class Kind>
    Id<Kind> id(std::string_view name, const Catalog<Kind>& catalog) const {
        const std::size_t bad_before = bad_->size();
        const Id<Kind> id = read(name, [&](const Value& value) { return catalog.require(value); });
        if (bad_->size() == bad_before || bad_->back().missing) return id;

        const std::optional<std::size_t> meant = likeliest_meant(text(name), catalog.names());
        bad_->back().guessed = meant.has_value();
        return meant ? catalog.ids()[*meant] : id;
    }

private:
    std::optional<Value> find(std::string_view name) const;

    const LevelClass* class_;
    std::span<const Value> given_;
    const Where* where_;
    std::vector<BadProperty>* bad_;
};

struct PlanReading {
    Plan plan{};  // with a stand-in for each bad property
    std::vector<BadProperty> bad{};
};

// Like read_plan, but it lists every bad property in place of throwing at the first.
PlanReading try_plan(const LevelClass& level_class, std::span<const Value> given,
                     const Rules& rules, const Where& where);

}  // namespace gg
