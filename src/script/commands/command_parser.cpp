#include "script/commands/command_parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"

namespace gg::script {
namespace {

// A command's usage, taken apart.
struct Syntax {
    const ScriptCommand* command = nullptr;
    std::string_view name{};
    std::string_view second_word{};  // empty unless it is part of the name, as in "step until"
    std::vector<std::string> parameters{};
    std::size_t required = 0;  // how many of the parameters must be given
    bool is_open_ended = false;
};

Syntax syntax_of(const ScriptCommand& command, bool shares_name) {
    const std::vector<std::string_view> words = split(command.usage, ' ');
    Syntax syntax{.command = &command, .name = words.front()};
    syntax.is_open_ended = words.back().ends_with("...]");
    if (shares_name && trim_lower(words[1]) == words[1]) syntax.second_word = words[1];

    bool is_optional = false;
    for (const std::string_view word :
         std::span(words).subspan(syntax.second_word.empty() ? 1 : 2)) {
        is_optional = is_optional || word.starts_with('[');
        if (!is_optional) ++syntax.required;
        std::erase_if(syntax.parameters.emplace_back(word),
                      [](char letter) { return letter == '[' || letter == ']'; });
    }
    return syntax;
}

// The usual form of a command comes before the others of its name.
std::vector<Syntax> list_syntaxes() {
    std::vector<Syntax> list;
    for (const auto group :
         {time_commands, setup_commands, play_commands, scene_commands, inspect_commands}) {
        for (const ScriptCommand& command : group()) {
            const std::string_view name = command.usage.substr(0, command.usage.find(' '));
            list.push_back(syntax_of(command, !list.empty() && list.back().name == name));
        }
    }
    return list;
}

const std::vector<Syntax>& all_syntaxes() {
    static const std::vector<Syntax> list = list_syntaxes();
    return list;
}

// Returns true if the words ask for this form of a command, and not for its usual one.
bool is_asked_for(const Syntax& form, const std::vector<std::string>& words) {
    if (words.size() < 2) return false;
    if (!form.second_word.empty()) return trim_lower(words[1]) == form.second_word;
    // "aim 12x 40" has a mistyped point, and not a name.
    return !parse_number(words[1]) && (words.size() == 2 || trim_lower(words[2]) == "within");
}

std::vector<std::string_view> list_names() {
    std::vector<std::string_view> names;
    for (const Syntax& syntax : all_syntaxes()) {
        if (names.empty() || names.back() != syntax.name) names.push_back(syntax.name);
    }
    return names;
}

const Syntax& find_syntax(const std::vector<std::string>& words, const SourceLocation& where) {
    static const std::vector<std::string_view> names = list_names();
    const std::string_view name = names[Value{"command", words.front(), where}.as_choice(names)];
    const std::vector<Syntax>& all = all_syntaxes();
    const auto usual = std::find_if(all.begin(), all.end(),
                                    [name](const Syntax& each) { return each.name == name; });
    for (auto form = usual + 1; form != all.end() && form->name == name; ++form) {
        if (is_asked_for(*form, words)) return *form;
    }
    return *usual;
}

}  // namespace

ParsedCommand parse_command(const std::vector<std::string>& words, const SourceLocation& where) {
    const Syntax& syntax = find_syntax(words, where);
    const auto given = std::span(words).subspan(syntax.second_word.empty() ? 1 : 2);
    const bool has_too_few = given.size() < syntax.required;
    if (has_too_few || (given.size() > syntax.parameters.size() && !syntax.is_open_ended)) {
        throw InputError(
            where, fmt::format("too {} words in \"{}\"; expected {}", has_too_few ? "few" : "many",
                               fmt::join(words, " "), syntax.command->usage));
    }

    // Each word is named after its parameter, so that an error can say which one is wrong.
    ParsedCommand parsed{syntax.command, syntax.name, {.where = where}};
    for (std::size_t index = 0; index < given.size(); ++index) {
        parsed.arguments.values.push_back(
            {syntax.parameters[std::min(index, syntax.parameters.size() - 1)], given[index],
             where});
    }
    return parsed;
}

std::vector<std::string_view> command_usages() {
    std::vector<std::string_view> usages;
    for (const Syntax& syntax : all_syntaxes()) usages.push_back(syntax.command->usage);
    return usages;
}

}  // namespace gg::script
