#include "script/tokenize.hpp"

#include "core/text.hpp"

namespace gg::script {
namespace {

// Word processors and web pages substitute these for the plain characters.
constexpr std::u32string_view kSpaces = U" \t\r\u00A0\uFEFF";
constexpr std::u32string_view kQuotes = U"\"\u201C\u201D";
constexpr char32_t kMinusSign = U'\u2212';

// Returns the text between the outermost braces, with them, if only a comment follows it.
std::string_view json_in(std::string_view line) {
    line.remove_prefix(line.find('{'));
    const std::string_view object = line.substr(0, line.rfind('}') + 1);
    const std::string_view rest = trimmed(line.substr(object.size()));
    return rest.empty() || rest.starts_with('#') ? object : "";
}

}  // namespace

std::vector<std::string> split_words(std::string_view line, const SourceLocation& where) {
    std::vector<std::string> words;
    bool in_word = false;
    bool in_quotes = false;
    for (const char32_t character : decode_utf8(line)) {
        if (!in_word && character == '{' && words.size() == 1 && !json_in(line).empty()) {
            words.emplace_back(json_in(line));
            break;
        }
        if (!in_quotes && character == '#' && !(in_word && words.back().ends_with('='))) break;
        if (!in_quotes && kSpaces.find(character) != std::u32string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        if (kQuotes.find(character) != std::u32string_view::npos) {
            in_quotes = !in_quotes;
        } else {
            append_utf8(words.back(), character == kMinusSign && !in_quotes ? '-' : character);
        }
    }
    if (in_quotes) throw InputError(where, "a quotation mark is not closed");
    return words;
}

std::optional<std::string> quote_word(std::string_view text) {
    bool needs_quotes = text.empty();
    for (const char32_t character : decode_utf8(text)) {
        if (character < ' ' || character == kReplacementCharacter ||
            kQuotes.find(character) != std::u32string_view::npos)
            return std::nullopt;
        needs_quotes = needs_quotes || character == '#' || character == '{' ||
                       character == kMinusSign ||
                       kSpaces.find(character) != std::u32string_view::npos;
    }
    return needs_quotes ? '"' + std::string(text) + '"' : std::string(text);
}

}  // namespace gg::script
