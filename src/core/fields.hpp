#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// Declares a struct's field list, which hashing, saving and comparing all iterate over. It adds
// for_each_field(visit), which calls visit(name, field) for each field in order. Leaving a field
// out of the list is a compile error.
#define GG_FIELDS(...)                                                       \
    template <class Visit>                                                   \
    void for_each_field(Visit&& visit) {                                     \
        ::gg::detail::visit_fields(*this, visit, #__VA_ARGS__, __VA_ARGS__); \
    }                                                                        \
    template <class Visit>                                                   \
    void for_each_field(Visit&& visit) const {                               \
        ::gg::detail::visit_fields(*this, visit, #__VA_ARGS__, __VA_ARGS__); \
    }

// GG_FIELDS for an alternative of a variant. `name` is the type tag that is written to files.
#define GG_TAGGED(name, ...)                        \
    static constexpr std::string_view kType = name; \
    GG_FIELDS(__VA_ARGS__)

namespace gg {

template <class T>
concept HasFields = requires(const T& value) {
    value.for_each_field([](std::string_view, const auto&) {});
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

// Removes and returns the first name of a list such as "x, y, z".
constexpr std::string_view take_name(std::string_view& names) {
    const std::size_t comma = names.find(',');
    const std::string_view name = names.substr(0, comma);
    const std::size_t next = names.find_first_not_of(", ", comma);
    names = next == std::string_view::npos ? std::string_view{} : names.substr(next);
    return name;
}

template <class Struct, class Visit, class... Fields>
void visit_fields(const Struct& /*owner*/, Visit& visit, std::string_view names,
                  Fields&... fields) {
    static_assert(
        requires { Struct{fields...}; }, "GG_FIELDS must follow the declared order");
    static_assert(!HasMoreFieldsThan<Struct, Fields...>, "a field is missing from GG_FIELDS");
    (visit(take_name(names), fields), ...);
}

}  // namespace detail
}  // namespace gg
