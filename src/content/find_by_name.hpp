#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

// Helpers for lists whose elements have a lower-case `name` member.
namespace gg {

// Returns the element called `name`, ignoring case and surrounding spaces, or null.
template <class List>
const typename List::value_type* find_by_name(const List& list, std::string_view name) {
    const std::string wanted = trim_lower(name);
    for (const auto& element : list) {
        if (element.name == wanted) return &element;
    }
    return nullptr;
}

template <class List>
std::vector<std::string> collect_names(const List& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto& element : list) names.emplace_back(element.name);
    return names;
}

}  // namespace gg
