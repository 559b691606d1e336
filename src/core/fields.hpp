#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// Declares a struct's field list, which hashing, saving and comparing all iterate over. It adds
// for_each_field(visit), which calls visit(key, field) for each field in order. Leaving a field
// out of the list is a compile error. A field's name is its key in saves, so list a renamed field
// as saved_as("old_key", field).
#define GG_FIELDS(...)                                                                  \
    static constexpr auto kFieldKeys =                                                  \
        ::gg::detail::split_keys<::gg::detail::count_keys(#__VA_ARGS__)>(#__VA_ARGS__); \
    template <class Visit>                                                              \
    void for_each_field(Visit&& visit) {                                                \
        ::gg::detail::visit_fields(*this, visit, __VA_ARGS__);                          \
    }                                                                                   \
    template <class Visit>                                                              \
    void for_each_field(Visit&& visit) const {                                          \
        ::gg::detail::visit_fields(*this, visit, __VA_ARGS__);                          \
    }

// GG_FIELDS for an alternative of a variant. `name` is the type tag that is written to files.
#define GG_TAGGED(name, ...)                        \
    static constexpr std::string_view kType = name; \
    GG_FIELDS(__VA_ARGS__)

namespace gg {

// Gives a field in GG_FIELDS a key other than its name. The macro reads the key from its own text.
template <class Field>
constexpr Field& saved_as(std::string_view /*key*/, Field& field) {
    return field;
}

template <class T>
concept HasFields = requires(const T& value) {
    value.for_each_field([](std::string_view, const auto&) {});
};

// An alternative of a variant that has a type tag. Any other alternative is itself a variant, which
// groups tagged types and does not appear in files.
template <class T>
concept Tagged = requires {
    T::kType;
};

namespace detail {

// Converts to any type in an initialiser list. It is never evaluated, so it has no definition.
struct AnyValue {
    template <class T>
    operator T() const;
};

template <class Struct, class... Listed>
concept HasMoreFieldsThan = requires(Listed... listed) {
    Struct{listed..., AnyValue{}};
};

// Removes the first entry of a list such as `x, saved_as("y", height), z`, and returns its key.
constexpr std::string_view take_key(std::string_view& list) {
    constexpr std::string_view kRenamed = "saved_as(";
    std::string_view key = list.substr(0, list.find(','));
    std::size_t end = key.size();
    if (list.starts_with(kRenamed)) {
        key.remove_prefix(key.find('"') + 1);
        key.remove_suffix(1);
        end = list.find(')') + 1;
    }
    list.remove_prefix(std::min(list.find_first_not_of(", ", end), list.size()));
    return key;
}

constexpr std::size_t count_keys(std::string_view list) {
    std::size_t count = 0;
    for (; !list.empty(); take_key(list)) ++count;
    return count;
}

// The list is split at compile time, because a replay hashes every field on every tick.
template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_keys(std::string_view list) {
    std::array<std::string_view, Count> keys{};
    for (std::string_view& key : keys) key = take_key(list);
    return keys;
}

template <class Struct, class Visit, class... Fields>
void visit_fields(const Struct& /*owner*/, Visit& visit, Fields&... fields) {
    static_assert(
        requires { Struct{fields...}; }, "GG_FIELDS must follow the declared order");
    static_assert(!HasMoreFieldsThan<Struct, Fields...>, "a field is missing from GG_FIELDS");
    const std::string_view* key = Struct::kFieldKeys.data();
    (visit(*key++, fields), ...);
}

}  // namespace detail
}  // namespace gg
