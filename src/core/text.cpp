#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace gg {
namespace {

// Returns the Levenshtein distance: the number of insertions, deletions and substitutions needed.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t substitution = diagonal + (character == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({substitution, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

void assign_trim_lower(std::string& result, std::string_view text) {
    result = trimmed(text);
    for (char& character : result) {
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    }
}

std::string trim_lower(std::string_view text) {
    std::string result;
    assign_trim_lower(result, text);
    return result;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);

    double value = 0.0;
    const char* const end = text.data() + text.size();
    const auto [parsed_end, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || parsed_end != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::int64_t> parse_int(std::string_view text) {
    constexpr double kMaxExactInt = 0x1p53;
    const std::optional<double> value = parse_number(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) >= kMaxExactInt) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

std::optional<bool> parse_bool(std::string_view text) {
    const std::string word = trim_lower(text);
    if (word == "true" || word == "1" || word == "yes") return true;
    if (word == "false" || word == "0" || word == "no") return false;
    return std::nullopt;
}

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const bool has_alpha = text.size() == 8;
    if (text.size() != 6 && !has_alpha) return std::nullopt;

    std::uint32_t bits = 0;
    const char* const end = text.data() + text.size();
    const auto [parsed_end, error] = std::from_chars(text.data(), end, bits, 16);
    if (error != std::errc{} || parsed_end != end) return std::nullopt;

    const auto byte = [bits](int index) { return static_cast<std::uint8_t>(bits >> (8 * index)); };
    return Color{byte(2), byte(1), byte(0), has_alpha ? byte(3) : Color{}.alpha};
}

std::optional<std::size_t> find_closest_name(std::string_view name,
                                             std::span<const std::string> known) {
    constexpr std::size_t kMaxEdits = 2;
    constexpr std::size_t kMaxNameLength = 200;
    const std::string typed = trim_lower(name);
    std::optional<std::size_t> closest;
    std::size_t fewest_edits = std::min(kMaxEdits, typed.size() / 2) + 1;
    for (std::size_t index = 0; index < known.size(); ++index) {
        // Skip names whose length rules out a match, and very long names, which are slow to
        // compare.
        const std::size_t length = known[index].size();
        if (length > kMaxNameLength || length > typed.size() + kMaxEdits ||
            typed.size() > length + kMaxEdits)
            continue;
        const std::size_t edits = edit_distance(typed, trim_lower(known[index]));
        if (edits < fewest_edits) {
            fewest_edits = edits;
            closest = index;
        }
    }
    return closest;
}

std::string format_suggestion(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t kMaxListed = 24;
    if (const std::optional<std::size_t> closest = find_closest_name(name, known))
        return fmt::format("; did you mean \"{}\"?", known[*closest]);
    if (known.empty() || known.size() > kMaxListed) return {};
    return fmt::format("; expected one of: {}", fmt::join(known, ", "));
}

std::u32string decode_utf8(std::string_view text) {
    return utf8::utf8to32(std::string_view(utf8::replace_invalid(text)));
}

void append_utf8(std::string& text, char32_t character) {
    utf8::append(character, text);
}

}  // namespace gg
