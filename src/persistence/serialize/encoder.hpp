#pragma once

#include <nlohmann/json.hpp>
#include <utf8.h>

#include <array>
#include <cmath>
#include <concepts>
#include <map>
#include <optional>
#include <stdexcept>
#include <variant>
#include <vector>

#include "persistence/serialize/fast_hash.hpp"
#include "persistence/serialize/reflection.hpp"

namespace gg::persistence {

// Writes any game value as JSON. Fields, enumerators, variant alternatives and rule definitions are
// all stored by name. Decoder reads the result. Both are slow to compile, so few files include
// them.
class Encoder {
public:
    // `rules` may be null for values that contain no Id.
    template <class T>
    static std::string json_of(const T& value, const Rules* rules = nullptr) {
        // Only a key can still hold invalid UTF-8 here.
        return Encoder(rules).encode(value).dump(-1, ' ', false, Tree::error_handler_t::replace);
    }

private:
    // Keys keep their order. A float is written with only enough digits to read back exactly.
    using Tree = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                      std::int64_t, std::uint64_t, float>;
    using Members = std::vector<std::pair<std::string, Tree>>;

    explicit Encoder(const Rules* rules) : rules_(rules) {}

    // Adding members to a Tree one at a time would search its keys each time, and deep-copy its
    // values whenever it grows.
    static Tree object_of(Members members) {
        return Tree::object_t(std::make_move_iterator(members.begin()),
                              std::make_move_iterator(members.end()));
    }

    static Tree encode(bool value) { return value; }
    static Tree encode(std::uint64_t value) { return value; }
    // A source location is a path on this machine and no rule reads it, so it is not saved.
    static Tree encode(const SourceLocation& /*where*/) { return nullptr; }

    static Tree encode(float value) {
        if (!std::isfinite(value))
            throw std::domain_error("cannot save a number that is not finite");
        return value;
    }

    // Text that is not UTF-8, such as some file names, is written as an array of bytes.
    static Tree encode(const std::string& value) {
        if (utf8::is_valid(value.begin(), value.end())) return value;
        return std::vector<std::uint8_t>(value.begin(), value.end());
    }

    template <std::integral T>
    Tree encode(T value) {
        return value;
    }

    template <class T>
    requires std::is_enum_v<T> Tree encode(T value) { return name_in(names_of(value), value); }

    template <class Kind>
    Tree encode(const Id<Kind>& id) {
        const std::vector<std::string>& names = catalog_of<Kind>(*rules_).names();
        return id.index < std::ssize(names) ? encode(names[id.index]) : Tree("");
    }

    template <Reflectable T>
    Tree encode(const T& value) {
        Members members;
        for_each_field_of(value, [&](std::string_view name, const auto& field) {
            members.emplace_back(name, this->encode(field));
        });
        return object_of(std::move(members));
    }

    template <class T>
    Tree encode(const std::optional<T>& value) {
        return value ? encode(*value) : Tree();
    }

    template <class... Choices>
    Tree encode(const std::variant<Choices...>& value) {
        return std::visit([this](const auto& choice) { return this->encode_choice(choice); },
                          value);
    }

    template <class Choice>
    Tree encode_choice(const Choice& choice) {
        if constexpr (Tagged<Choice>) {
            return Tree::object({{Choice::kType, encode(choice)}});
        } else {
            return encode(choice);
        }
    }

    template <class T>
    Tree encode(const std::vector<T>& values) {
        Tree list = Tree::array();
        for (const T& value : values) list.push_back(encode(value));
        return list;
    }

    template <IndexedByItem T>
    Tree encode(const std::vector<T>& values) {
        Members members;
        for (std::size_t item = 0; item < values.size(); ++item)
            members.emplace_back(rules_->items.names().at(item), encode(values[item]));
        return object_of(std::move(members));
    }

    // Trailing default values are omitted.
    template <class T, std::size_t Count>
    Tree encode(const std::array<T, Count>& values) {
        std::size_t used = Count;
        while (used > 0 && is_default(values[used - 1])) --used;
        Tree list = Tree::array();
        for (std::size_t index = 0; index < used; ++index) list.push_back(encode(values[index]));
        return list;
    }

    template <class T>
    Tree encode(const std::map<std::string, T>& values) {
        Members members;
        for (const auto& [name, value] : values) members.emplace_back(name, encode(value));
        return object_of(std::move(members));
    }

    // Free slots are saved too, because the order in which they are reused affects the simulation.
    template <class T>
    Tree encode(const Pool<T>& pool) {
        Tree slots = Tree::array();
        for (std::size_t slot = 0; slot < pool.capacity(); ++slot) {
            const bool is_empty = !pool.in_use(slot) && is_default(pool.slots[slot]);
            slots.push_back(is_empty ? Tree() : encode(pool.slots[slot]));
        }
        return {{"generations", encode(pool.generations)},
                {"free_slots", encode(pool.free_slots)},
                {"slots", std::move(slots)}};
    }

    const Rules* rules_;
};

}  // namespace gg::persistence
