#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/value.hpp"

namespace gg {

// A typed index of one definition in a Catalog<Kind>.
template <class Kind>
struct Id {
    std::int32_t index = 0;

    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return index < other.index; }
};

// Holds every definition of one kind, such as items, in the order in which they were declared.
template <class Kind>
class Catalog {
public:
    // `noun` is what error messages call one definition, such as "item".
    explicit Catalog(std::string_view noun) : noun_(noun) {}

    const Kind& operator[](Id<Kind> id) const { return kinds_[id.index]; }
    Kind& operator[](Id<Kind> id) { return kinds_[id.index]; }
    const std::string& name(Id<Kind> id) const { return names_[id.index]; }
    const std::vector<std::string>& names() const { return names_; }
    const std::vector<Id<Kind>>& ids() const { return ids_; }

    std::optional<Id<Kind>> find(std::string_view name) const {
        const auto found = std::find(names_.begin(), names_.end(), trim_lower(name));
        if (found == names_.end()) return std::nullopt;
        return ids_[found - names_.begin()];
    }

    // Returns the id for a name from user input. Throws at the name's location if it is unknown.
    Id<Kind> require(const Value& name) const {
        if (const auto id = find(name.text)) return *id;
        throw InputError(name.where, fmt::format("unknown {} \"{}\"{}", noun_, name.text,
                                                 format_suggestion(name.text, names_)));
    }

    // Registers a name ahead of its definition, so that definitions can refer to one another in any
    // order.
    Id<Kind> declare(std::string_view name) {
        if (const auto id = find(name)) return *id;
        ids_.push_back({static_cast<std::int32_t>(kinds_.size())});
        names_.push_back(trim_lower(name));
        kinds_.emplace_back();
        return ids_.back();
    }

private:
    std::string noun_;
    std::vector<Id<Kind>> ids_;
    std::vector<std::string> names_;
    std::vector<Kind> kinds_;
};

}  // namespace gg
