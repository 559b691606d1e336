#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"

namespace gg {

std::string_view trimmed(std::string_view text);
// Trimmed and in lower case: the form in which names that users type are compared.
std::string folded(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

// Each of these allows spaces round the value and nothing else, whatever the locale.
std::optional<double> parse_number(std::string_view text);       // finite ones only
std::optional<std::int64_t> parse_whole(std::string_view text);  // "3.0" is whole too
std::optional<bool> parse_truth(std::string_view text);          // true, false, 1, 0, yes, no
std::optional<Color> parse_color(std::string_view text);         // RRGGBB or AARRGGBB, # or not

// Which of `known` a misspelt name is nearest to, if it is near any.
std::optional<std::size_t> likeliest_meant(std::string_view name,
                                           std::span<const std::string> known);
// The end of a message about a name that is not among `known`: the likeliest one meant, or
// else the choices.
std::string suggestion(std::string_view name, std::span<const std::string> known);

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
// Bytes that are not UTF-8 come out as kReplacementCharacter.
std::u32string decode_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t character);

}  // namespace gg
