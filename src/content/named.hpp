#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

// For lists of things that each have a `name`, in lower case.
namespace gg {

// The one that a user means by `name`, or null.
template <class List>
const typename List::value_type* find_by_name(const List& all, std::string_view name) {
    const std::string wanted = folded(name);
    for (const auto& each : all) {
        if (each.name == wanted) return &each;
    }
    return nullptr;
}

template <class List>
std::vector<std::string> names_among(const List& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const auto& each : all) names.emplace_back(each.name);
    return names;
}

}  // namespace gg
