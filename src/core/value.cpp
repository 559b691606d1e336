#include "core/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/text.hpp"

namespace gg {

std::int32_t scale_count(std::int32_t count, float factor) {
    const float product =
        std::min(static_cast<float>(count) * factor, static_cast<float>(kMaxCount));
    return static_cast<std::int32_t>(std::lround(product));
}

float Value::as_float(float min, float max) const {
    const std::optional<double> value = parse_number(text);
    if (!value) {
        const bool has_comma = text.find(',') != std::string::npos;
        throw_expected(has_comma ? "a number with a decimal point, not a comma" : "a number");
    }
    // Narrow to float before the range check, so that "0.1" passes when the bound is 0.1f.
    constexpr double kFitsInFloat = 1e30;
    const auto narrowed = static_cast<float>(std::clamp(*value, -kFitsInFloat, kFitsInFloat));
    if (narrowed < min || narrowed > max) {
        throw_expected(fmt::format("a number from {} to {}", min, max));
    }
    return narrowed;
}

std::int32_t Value::as_int(std::int32_t min, std::int32_t max) const {
    const std::optional<std::int64_t> value = parse_int(text);
    if (!value || *value < min || *value > max) {
        throw_expected(fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<std::int32_t>(*value);
}

std::uint64_t Value::as_seed() const {
    const std::string_view digits = trimmed(text);
    const char* const end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto [parsed_end, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || parsed_end != end)
        throw_expected("a whole number from 0 to 2^64 - 1");
    return value;
}

bool Value::as_bool() const {
    const std::optional<bool> value = parse_bool(text);
    if (!value) throw_expected("true or false");
    return *value;
}

Color Value::as_color() const {
    const std::optional<Color> value = parse_color(text);
    if (!value) throw_expected("a colour such as #6fbf4a");
    return *value;
}

std::size_t Value::as_choice(std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), trim_lower(text));
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());

    const std::vector<std::string> known(names.begin(), names.end());
    throw InputError(
        where, fmt::format("unknown {} \"{}\"{}", name, text, format_suggestion(text, known)));
}

void Value::throw_expected(std::string_view expected) const {
    throw InputError(where, fmt::format("{} is \"{}\"; expected {}", name, text, expected));
}

}  // namespace gg
