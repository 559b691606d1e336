#include "tiled/json/parse_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "tiled/limits.hpp"

namespace gg::tiled {
namespace {

// Takes the cause from one of the parser's messages, without its position and the text it quotes.
std::string_view json_error_cause(std::string_view message) {
    constexpr std::string_view kSeparator = " - ";
    const std::size_t start = message.find(kSeparator);
    if (start == std::string_view::npos) return "a number is too large";
    message.remove_prefix(start + kSeparator.size());
    return message.substr(0, message.find("; last read"));
}

// The parser reports no positions, so this reads them from the stream that the parser consumes.
class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonTreeBuilder(std::string text, std::string file)
        : stream_(std::move(text)), text_(stream_.rdbuf()->view()), file_(std::move(file)) {}

    JsonValue build() {
        open_.emplace_back();
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().items.front());
    }

    bool null() override {
        key_.clear();
        return true;
    }
    bool boolean(bool value) override { return add(JsonKind::Bool, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add_number(value); }
    bool number_unsigned(std::uint64_t value) override { return add_number(value); }
    bool number_float(double value, const std::string& /*text*/) override {
        return add_number(value);
    }
    bool binary(binary_t& /*bytes*/) override { return false; }  // JSON text has no such values

    bool string(std::string& value) override {
        if (value.find('\0') != std::string::npos) fail("a string holds the character \\u0000");
        return add(JsonKind::String, std::move(value));
    }

    bool key(std::string& name) override {
        key_ = std::move(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }

    bool end_object() override {
        reject_repeated_keys(open_.back());
        return close();
    }

    bool start_array(std::size_t /*size*/) override {
        open(JsonKind::Array);
        if (open_.back().key == "data") take_number_list(open_.back());
        return true;
    }

    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        fail(fmt::format("malformed JSON: {}", json_error_cause(error.what())));
    }

private:
    std::size_t position() {
        return static_cast<std::size_t>(
            stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    }

    // The last character is left out, because the parser reads one past the end of a number.
    int line() {
        const std::string_view read = text_.substr(counted_, position() - 1 - counted_);
        counted_ += read.size();
        line_ += static_cast<int>(std::count(read.begin(), read.end(), '\n'));
        return line_;
    }

    [[noreturn]] void fail(const std::string& problem) {
        throw InputError({file_, line()}, problem);
    }

    JsonValue next_value(JsonKind kind, std::string text) {
        if (++values_ > kMaxJsonValues)
            fail(fmt::format("the file has more than the limit of {} values", kMaxJsonValues));
        return {std::exchange(key_, {}), kind, line(), std::move(text)};
    }

    bool add(JsonKind kind, std::string text) {
        open_.back().items.push_back(next_value(kind, std::move(text)));
        return true;
    }

    bool add_number(auto value) { return add(JsonKind::Number, fmt::to_string(value)); }

    bool open(JsonKind kind) {
        if (open_.size() > kMaxJsonDepth) {
            fail(fmt::format("objects and arrays are nested deeper than the limit of {} levels",
                             kMaxJsonDepth));
        }
        open_.push_back(next_value(kind, {}));
        return true;
    }

    bool close() {
        JsonValue closed = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(closed));
        return true;
    }

    // The reader of CSV tile data parses the numbers, so the parser skips to the closing bracket.
    void take_number_list(JsonValue& array) {
        const std::string_view rest = text_.substr(position());
        const auto* const end = std::find_if(rest.begin(), rest.end(), [](char character) {
            return character == ']' || character == '[' || character == '{' || character == '"';
        });
        if (end == rest.end() || *end != ']') return;
        array.kind = JsonKind::NumberList;
        array.text.assign(rest.begin(), end);
        stream_.rdbuf()->pubseekoff(end - rest.begin(), std::ios::cur, std::ios::in);
    }

    void reject_repeated_keys(const JsonValue& object) {
        keys_.clear();
        for (const JsonValue& member : object.items) keys_.emplace_back(member.key, member.line);
        std::sort(keys_.begin(), keys_.end());
        const auto first =
            std::adjacent_find(keys_.begin(), keys_.end(),
                               [](const auto& a, const auto& b) { return a.first == b.first; });
        if (first == keys_.end()) return;
        throw InputError({file_, std::next(first)->second},
                         fmt::format("malformed JSON: the key \"{}\" is repeated", first->first));
    }

    std::istringstream stream_;
    std::string_view text_;
    std::string file_;
    std::size_t counted_ = 0;  // the length of the text whose line breaks are in `line_`
    int line_ = 1;
    std::size_t values_ = 0;
    std::string key_;              // of the next value
    std::vector<JsonValue> open_;  // a holder for the root, then the unfinished objects and arrays
    std::vector<std::pair<std::string_view, int>> keys_;  // with their lines; kept for its memory
};

}  // namespace

JsonValue parse_json(std::string text, const std::string& file) {
    return JsonTreeBuilder(std::move(text), file).build();
}

}  // namespace gg::tiled
