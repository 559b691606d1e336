#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "tiled/limits.hpp"
#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace {

// An unknown type is treated as a string.
PropertyType parse_property_type(std::string_view name) {
    // The names are in the order of PropertyType.
    constexpr std::array<std::string_view, 9> kNames{"string", "int",    "float", "bool", "color",
                                                     "file",   "object", "class", "list"};
    const auto* const found = std::find(kNames.begin(), kNames.end(), name);
    if (found == kNames.end()) return PropertyType::String;
    return static_cast<PropertyType>(found - kNames.begin());
}

// Keeps only the last property with each name.
Properties remove_overridden(Properties all) {
    if (all.size() < 2) return all;
    Properties kept;
    kept.reserve(all.size());
    std::set<std::string> names;
    std::reverse(all.begin(), all.end());
    for (Property& property : all) {
        if (names.insert(property.name).second) kept.push_back(std::move(property));
    }
    std::reverse(kept.begin(), kept.end());
    return kept;
}

Properties read_members(const xml::Element& owner, int depth);

// Reads a <property>, or an <item> of a list.
Property read_property(const xml::Element& element, int depth) {
    Property property{.name = element.text("name"),
                      .type = parse_property_type(element.text("type")),
                      .where = element.where()};
    if (property.type != PropertyType::Class && property.type != PropertyType::List) {
        property.text = element.text("value", element.content());
        return property;
    }

    if (depth == kMaxNestingDepth) {
        throw InputError(property.where,
                         fmt::format("properties are nested deeper than the limit of {} levels",
                                     kMaxNestingDepth));
    }
    if (property.type == PropertyType::Class) {
        property.members = read_members(element, depth + 1);
    } else {
        for (const xml::Element& item : element.children("item")) {
            property.members.push_back(read_property(item, depth + 1));
        }
    }
    return property;
}

Properties read_members(const xml::Element& owner, int depth) {
    Properties members;
    for (const xml::Element& list : owner.children("properties")) {
        for (const xml::Element& element : list.children("property")) {
            members.push_back(read_property(element, depth));
        }
    }
    return remove_overridden(std::move(members));
}

}  // namespace

Properties read_properties(const xml::Element& owner) {
    return read_members(owner, 0);
}

Properties merge_properties(const Properties& inherited, Properties own) {
    if (inherited.empty()) return own;
    if (own.empty()) return inherited;
    own.insert(own.begin(), inherited.begin(), inherited.end());
    return remove_overridden(std::move(own));
}

std::size_t memory_size(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(Property) + property.name.size() + property.text.size();
        bytes += property.where.file.size() + memory_size(property.members);
    }
    return bytes;
}

}  // namespace gg::tiled
