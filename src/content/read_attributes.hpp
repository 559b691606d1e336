#pragma once

#include "content/limits.hpp"
#include "content/rules.hpp"
#include "xml/document.hpp"

// The kinds of attribute that several readers of data files share.
namespace gg {

// A warning any shorter than this 0.3 s cannot be reacted to.
inline constexpr std::int32_t kShortestWarning = 18;
// Of pellets, shards or summoned enemies that appear in one tick.
inline constexpr std::int32_t kMostAtOnce = 64;
// Of what is counted out over a longer time, such as plates of armour or a relic's gifts.
inline constexpr std::int32_t kLargestAmount = 1'000;

template <class Enum>
Enum choose(const xml::Element& in, std::string_view attribute,
            std::span<const std::string_view> names, Enum fallback) {
    const std::optional<Value> value = in.find(attribute);
    return value ? static_cast<Enum>(value->choice(names)) : fallback;
}

template <class Kind>
std::optional<Id<Kind>> find_id(const xml::Element& in, std::string_view attribute,
                                const Catalog<Kind>& catalog) {
    const std::optional<Value> value = in.find(attribute);
    if (!value) return std::nullopt;
    return catalog.require(*value);
}

inline float read_length(const xml::Element& in, std::string_view attribute,
                         float fallback = 0.0f) {
    return in.number(attribute, fallback, 0.0f, kLongestReach);
}

inline float read_speed(const xml::Element& in, std::string_view attribute) {
    return in.number(attribute, 0.0f, 0.0f, kFastest);
}

inline float read_degrees(const xml::Element& in, std::string_view attribute, float most = 360.0f) {
    return in.number(attribute, 0.0f, 0.0f, most);
}

inline std::int32_t read_seconds(const xml::Element& in, std::string_view attribute) {
    const std::optional<Value> seconds = in.find(attribute);
    return seconds ? ticks_in(*seconds) : 0;
}

inline float read_factor(const xml::Element& in, std::string_view attribute,
                         float fallback = 1.0f) {
    return in.number(attribute, fallback, 0.0f, kLargestFactor);
}

inline Burst read_burst(const xml::Element& in, BurstStyle usual) {
    return {read_length(in, "radius"), in.whole("damage", 0), read_speed(in, "knock"),
            choose(in, "style", kBurstStyleNames, usual)};
}

}  // namespace gg
