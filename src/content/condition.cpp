#include "content/condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"

namespace gg {
namespace {

constexpr std::size_t kMaxConditionTerms = 1'000;
// Each level of brackets keeps at most two values on the 64-bit stack of `evaluate`.
constexpr std::int32_t kMaxBracketDepth = 16;
constexpr std::string_view kWhiteSpace = " \t\r\n";
constexpr std::string_view kWordEnds = " \t\r\n()\"";

// Splits `crypt.tmx:lever` into its map and its name. A colon that follows no file name is part of
// the name.
ConditionTerm signal_term(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string_view map = trimmed(text.substr(0, colon));
    if (colon == std::string_view::npos || !std::filesystem::path(map).has_extension())
        return {.signal = signal_key(text)};
    return {.signal = signal_key(text.substr(colon + 1)), .map = std::string(map)};
}

// A recursive-descent parser. `not` binds tightest, then `and`, then `or`.
class ConditionParser {
public:
    explicit ConditionParser(const Value& value) : value_(&value), rest_(value.text) {}

    SignalCondition parse() && {
        parse_or(0);
        if (!peek().empty()) fail(fmt::format(R"("and" or "or" before "{}")", peek()));
        return std::move(condition_);
    }

private:
    [[noreturn]] void fail(std::string_view expected) const { value_->throw_expected(expected); }

    // Returns the next word, bracket or quotation mark, or nothing at the end.
    std::string_view peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(kWhiteSpace), rest_.size()));
        return rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(kWordEnds), 1));
    }

    bool accept(std::string_view token) {
        if (trim_lower(peek()) != token) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    bool is_at_word() {
        const std::string token = trim_lower(peek());
        return !token.empty() && token != "and" && token != "or" && token != "not" &&
               kWordEnds.find(token.front()) == std::string_view::npos;
    }

    void emit(ConditionTerm term) {
        if (condition_.terms.size() == kMaxConditionTerms)
            fail(fmt::format("at most {} names and operators", kMaxConditionTerms));
        condition_.terms.push_back(std::move(term));
    }

    void parse_or(std::int32_t depth) {
        parse_and(depth);
        while (accept("or")) {
            parse_and(depth);
            emit({ConditionOp::Or});
        }
    }

    void parse_and(std::int32_t depth) {
        parse_operand(depth);
        while (accept("and")) {
            parse_operand(depth);
            emit({ConditionOp::And});
        }
    }

    void parse_operand(std::int32_t depth) {
        bool is_negated = false;
        while (accept("not")) is_negated = !is_negated;
        if (accept("(")) {
            if (depth == kMaxBracketDepth)
                fail(fmt::format("at most {} levels of brackets", kMaxBracketDepth));
            parse_or(depth + 1);
            if (!accept(")")) fail("a closing bracket");
        } else {
            parse_name();
        }
        if (is_negated) emit({ConditionOp::Not});
    }

    // A name runs to the next operator or bracket, so it may contain spaces.
    void parse_name() {
        std::string name;
        while (is_at_word() || peek() == "\"") {
            if (!name.empty()) name += ' ';
            name += accept("\"") ? take_quoted() : take_word();
        }
        ConditionTerm term = signal_term(name);
        if (term.signal.empty()) fail("the name of an object, as in \"lever and not (a or b)\"");
        emit(std::move(term));
    }

    std::string_view take_word() {
        const std::string_view word = peek();
        rest_.remove_prefix(word.size());
        return word;
    }

    std::string_view take_quoted() {
        const std::size_t end = rest_.find('"');
        if (end == std::string_view::npos) fail("a closing quotation mark");
        const std::string_view quoted = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);
        return quoted;
    }

    const Value* value_;
    std::string_view rest_;
    SignalCondition condition_;
};

}  // namespace

std::string signal_key(std::string_view name) {
    std::string key = trim_lower(name);
    const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
    key.erase(std::unique(key.begin(), key.end(), both_spaces), key.end());
    return key;
}

std::string phase_key(std::string_view name, std::size_t phase) {
    return fmt::format("{}.phase{}", signal_key(name), phase);
}

// A name's key never starts with a space.
std::string reference_key(int object_id) {
    return fmt::format(" {}", object_id);
}

bool is_reference_key(std::string_view key) {
    return key.starts_with(' ');
}

SignalCondition parse_condition(const Value& value) {
    return ConditionParser(value).parse();
}

}  // namespace gg
