#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "core/error.hpp"

namespace gg {

// The default limit for numbers in user input. Beyond it, a float loses sub-pixel precision.
inline constexpr float kMaxNumber = 1'000'000.0f;
inline constexpr std::int32_t kMaxCount = 1'000'000;

// Returns count * factor, rounded to the nearest integer and capped at kMaxCount.
std::int32_t scale_count(std::int32_t count, float factor);

// A value that a user typed: an XML attribute, a level property or a script argument. All three are
// parsed here, so they accept the same syntax and give the same errors. Each conversion throws
// InputError if the text is invalid or out of range.
struct Value {
    std::string name;
    std::string text;
    SourceLocation where;

    float as_float(float min = -kMaxNumber, float max = kMaxNumber) const;
    std::int32_t as_int(std::int32_t min = 0, std::int32_t max = kMaxCount) const;
    std::uint64_t as_seed() const;
    bool as_bool() const;
    Color as_color() const;
    // Returns the index of the text in `names`, ignoring letter case.
    std::size_t as_choice(std::span<const std::string_view> names) const;

    // Throws an InputError of the form `name is "text"; expected ...`.
    [[noreturn]] void throw_expected(std::string_view expected) const;
};

}  // namespace gg
