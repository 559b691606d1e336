#pragma once

#include <tuple>
#include <type_traits>

#include "content/rules.hpp"
#include "sim/state/scene.hpp"

// What the walkers of a game need to know of its types, beyond GG_FIELDS.
namespace gg::store {

// A plain struct. One with no fields has no list of them.
template <class T>
concept Plain = HasFields<T> || std::is_empty_v<T>;

template <Plain T, class Visit>
void each_field(T& value, Visit&& visit) {
    if constexpr (HasFields<T>) value.for_each_field(visit);
}

// What the scene keeps a list of with one entry for each item, by ItemId.
template <class T>
concept OnePerItem = std::is_same_v<T, Pool<Loot>> || std::is_same_v<T, Tally>;

// A new kind of Id in the game needs a line here.
template <class Kind>
const Catalog<Kind>& catalog_of(const Rules& rules) {
    return std::get<const Catalog<Kind>&>(
        std::tie(rules.items, rules.tables, rules.enemies, rules.projectiles, rules.hazards));
}

}  // namespace gg::store
