#pragma once

#include <tuple>
#include <type_traits>

#include "content/rules/rules.hpp"
#include "sim/state/scene.hpp"

// Type information that Encoder and Decoder need in addition to GG_FIELDS.
namespace gg::persistence {

// A struct with GG_FIELDS, or an empty struct, which needs no field list.
template <class T>
concept Reflectable = HasFields<T> || std::is_empty_v<T>;

template <Reflectable T, class Visit>
void for_each_field_of(T& value, Visit&& visit) {
    if constexpr (HasFields<T>) value.for_each_field(visit);
}

// The element types of the scene's vectors that are indexed by ItemId.
template <class T>
concept IndexedByItem = std::is_same_v<T, Pool<Loot>> || std::is_same_v<T, Tally>;

// When the game state gains a new kind of Id, add its catalog here.
template <class Kind>
const Catalog<Kind>& catalog_of(const Rules& rules) {
    return std::get<const Catalog<Kind>&>(std::tie(rules.items, rules.tables, rules.enemies,
                                                   rules.projectiles, rules.hazards, rules.jobs,
                                                   rules.curses, rules.families));
}

}  // namespace gg::persistence
