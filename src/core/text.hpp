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
// Trims and converts ASCII letters to lower case. User-typed names are compared in this form.
std::string trim_lower(std::string_view text);
// Like trim_lower, but reuses the memory of `result`.
void assign_trim_lower(std::string& result, std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// A line break at the end of the text does not begin another line.
std::vector<std::string_view> split_lines(std::string_view text);

// These parsers ignore the locale. They allow white space round the value, but no other text.
std::optional<double> parse_number(std::string_view text);     // rejects infinity and NaN
std::optional<std::int64_t> parse_int(std::string_view text);  // also accepts "3.0"
std::optional<bool> parse_bool(std::string_view text);         // true, false, 1, 0, yes, no
std::optional<Color> parse_color(std::string_view text);       // [#]RRGGBB or [#]AARRGGBB

// Returns the index of the entry in `known` that is closest to a misspelt name, if any is close.
std::optional<std::size_t> find_closest_name(std::string_view name,
                                             std::span<const std::string> known);
// Returns a suffix for an "unknown name" error: "; did you mean ...?" if an entry in `known` is
// close, otherwise the valid names if there are only a few.
std::string format_suggestion(std::string_view name, std::span<const std::string> known);

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
// Invalid bytes are decoded as kReplacementCharacter.
std::u32string decode_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t character);

}  // namespace gg
