#pragma once

#include "content/limits.hpp"
#include "content/rules/rules.hpp"
#include "xml/document.hpp"

// Attribute parsers and limits that the readers of data files share.
namespace gg {

// A player cannot react to a warning shorter than this (0.3 s).
inline constexpr std::int32_t kMinWarnTicks = 18;
// The limit on pellets, shards or summoned enemies that spawn in one tick.
inline constexpr std::int32_t kMaxAtOnce = 64;
// The limit on counts that are spread over time, such as armour plates or a relic's amount.
inline constexpr std::int32_t kMaxAmount = 1'000;

template <class Enum>
Enum read_enum(const xml::Element& element, std::string_view attribute,
               std::span<const std::string_view> names, Enum fallback) {
    const std::optional<Value> value = element.find(attribute);
    return value ? static_cast<Enum>(value->as_choice(names)) : fallback;
}

template <class Kind>
std::optional<Id<Kind>> find_id(const xml::Element& element, std::string_view attribute,
                                const Catalog<Kind>& catalog) {
    const std::optional<Value> value = element.find(attribute);
    if (!value) return std::nullopt;
    return catalog.require(*value);
}

inline float read_length(const xml::Element& element, std::string_view attribute,
                         float fallback = 0.0f) {
    return element.as_float(attribute, fallback, 0.0f, kDistanceLimit);
}

inline float read_speed(const xml::Element& element, std::string_view attribute) {
    return element.as_float(attribute, 0.0f, 0.0f, kSpeedLimit);
}

inline float read_degrees(const xml::Element& element, std::string_view attribute,
                          float max = 360.0f) {
    return element.as_float(attribute, 0.0f, 0.0f, max);
}

inline std::int32_t read_seconds(const xml::Element& element, std::string_view attribute) {
    const std::optional<Value> seconds = element.find(attribute);
    return seconds ? parse_seconds_as_ticks(*seconds) : 0;
}

inline float read_factor(const xml::Element& element, std::string_view attribute,
                         float fallback = 1.0f) {
    return element.as_float(attribute, fallback, 0.0f, kMaxFactor);
}

inline StatusEffect read_status_effect(const xml::Element& element) {
    const std::optional<Value> status = element.find("status");
    if (!status) return {};
    return {static_cast<Status>(status->as_choice(kStatusNames)),
            element.require("status_ticks").as_int(1)};
}

inline Burst read_burst(const xml::Element& element, BurstStyle default_style) {
    return {
        read_length(element, "radius"), element.as_int("damage", 0), read_speed(element, "knock"),
        read_enum(element, "style", kBurstStyleNames, default_style), read_status_effect(element)};
}

}  // namespace gg
