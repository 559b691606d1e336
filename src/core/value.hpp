#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "core/error.hpp"

namespace gg {

// Past this a float no longer holds fractions of a pixel, and nothing in the game is larger.
inline constexpr float kLargestNumber = 1'000'000.0f;
inline constexpr std::int32_t kLargestCount = 1'000'000;

// To the nearest whole number, and no more than kLargestCount.
std::int32_t scaled(std::int32_t count, float factor);

// Something a user typed: an attribute, a level property, a word of a script. All three are
// read through this, so they accept the same spellings and are refused in the same words.
struct Value {
    std::string name;
    std::string text;
    Where where;

    float number(float least = -kLargestNumber, float most = kLargestNumber) const;
    std::int32_t whole(std::int32_t least = 0, std::int32_t most = kLargestCount) const;
    std::uint64_t seed() const;
    bool truth() const;
    Color color() const;
    // Which of `names` it is, ignoring letter case.
    std::size_t choice(std::span<const std::string_view> names) const;

    // Throws `name is "text"; expected ...`.
    [[noreturn]] void refuse(std::string_view expected) const;
};

}  // namespace gg
