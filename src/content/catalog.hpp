#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/value.hpp"

namespace gg {

// Names one definition in the Catalog of its kind.
template <class Kind>
struct Id {
    std::int32_t index = 0;

    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return index < other.index; }
};

// Every definition of one kind (items, say), in the order in which their ids first appeared.
template <class Kind>
class Catalog {
public:
    // `noun` is what messages call one of them.
    explicit Catalog(std::string_view noun) : noun_(noun) {}

    const Kind& operator[](Id<Kind> id) const { return kinds_[id.index]; }
    Kind& operator[](Id<Kind> id) { return kinds_[id.index]; }
    const std::string& name(Id<Kind> id) const { return names_[id.index]; }
    const std::vector<std::string>& names() const { return names_; }
    const std::vector<Id<Kind>>& ids() const { return ids_; }

    std::optional<Id<Kind>> find(std::string_view name) const {
        const auto found = std::find(names_.begin(), names_.end(), folded(name));
        if (found == names_.end()) return std::nullopt;
        return ids_[found - names_.begin()];
    }

    // The definition that a user named, or an error at the place where she named it.
    Id<Kind> require(const Value& name) const {
        if (const auto id = find(name.text)) return *id;
        throw InputError(name.where, fmt::format("unknown {} \"{}\"{}", noun_, name.text,
                                                 suggestion(name.text, names_)));
    }

    // Makes the name known, so that definitions can refer to one another in any order.
    Id<Kind> declare(std::string_view name) {
        if (const auto id = find(name)) return *id;
        ids_.push_back({static_cast<std::int32_t>(kinds_.size())});
        names_.push_back(folded(name));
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
