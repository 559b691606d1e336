#include "persistence/serialize/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "persistence/serialize/json_node.hpp"

namespace gg::persistence {
namespace {

template <class Number>
std::string_view append_digits(std::string& text, Number number) {
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    const auto count = static_cast<std::size_t>(end - digits.data());
    text.append(digits.data(), count);
    return std::string_view(text).substr(text.size() - count);
}

bool needs_no_escape(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char character) {
        return character >= ' ' && character <= '~' && character != '"' && character != '\\';
    });
}

}  // namespace

void JsonWriter::separate() {
    if (text_.empty()) return;
    const char last = text_.back();
    if (last != '{' && last != '[' && last != ':') text_ += ',';
}

void JsonWriter::open(char bracket) {
    separate();
    text_ += bracket;
}

void JsonWriter::close(char bracket) {
    text_ += bracket;
}

void JsonWriter::key(std::string_view name) {
    separate();
    if (needs_no_escape(name)) {
        text_.append(1, '"').append(name).append("\":");
    } else {
        text_.append(quote_lossy(name)).append(1, ':');
    }
}

void JsonWriter::null() {
    separate();
    text_ += "null";
}

void JsonWriter::write_bool(bool value) {
    separate();
    text_ += value ? "true" : "false";
}

void JsonWriter::write_int(std::int64_t value) {
    separate();
    append_digits(text_, value);
}

void JsonWriter::write_uint64(std::uint64_t value) {
    separate();
    append_digits(text_, value);
}

void JsonWriter::write_float(float value) {
    if (!std::isfinite(value)) throw std::domain_error("cannot save a number that is not finite");
    separate();
    // A parser would read "-0" as the integer 0 and lose the sign.
    if (append_digits(text_, value) == "-0") text_ += ".0";
}

void JsonWriter::write_string(std::string_view value) {
    if (needs_no_escape(value)) {
        separate();
        text_.append(1, '"').append(value).append(1, '"');
    } else if (const std::optional<std::string> escaped = quote_if_utf8(value)) {
        separate();
        text_ += *escaped;
    } else {
        open('[');
        for (const char byte : value) write_int(static_cast<std::uint8_t>(byte));
        close(']');
    }
}

}  // namespace gg::persistence
