#include "script/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <istream>

#include "platform/files.hpp"
#include "script/script_commands.hpp"
#include "script/tokenize.hpp"

namespace gg::script {
namespace {

std::string_view name_of(const ScriptCommand& command) {
    return command.usage.substr(0, command.usage.find(' '));
}

const ScriptCommand& find_command(const std::string& word, const SourceLocation& where) {
    std::vector<std::string_view> names;
    for (const ScriptCommand& command : script_commands()) names.push_back(name_of(command));
    return script_commands()[Value{"command", word, where}.as_choice(names)];
}

// Names each word after its parameter in the usage, so that an error can say which one is wrong.
Arguments name_arguments(const ScriptCommand& command, const std::vector<std::string>& words,
                         const SourceLocation& where) {
    std::vector<std::string_view> parameters = split(command.usage, ' ');
    const bool open_ended = parameters.back().ends_with("...]");
    const auto needed = static_cast<std::size_t>(
        std::count_if(parameters.begin(), parameters.end(),
                      [](std::string_view parameter) { return !parameter.starts_with('['); }));
    if (words.size() < needed || (words.size() > parameters.size() && !open_ended)) {
        throw InputError(where, fmt::format("too {} words in \"{}\"; expected {}",
                                            words.size() < needed ? "few" : "many",
                                            fmt::join(words, " "), command.usage));
    }

    Arguments arguments{.where = where};
    for (std::size_t i = 1; i < words.size(); ++i) {
        std::string name(parameters[std::min(i, parameters.size() - 1)]);
        std::erase_if(name, [](char letter) { return letter == '[' || letter == ']'; });
        arguments.values.push_back({name, words[i], where});
    }
    return arguments;
}

}  // namespace

Script::Script(Session& played, std::ostream& output, FailureHandler on_failure)
    : session(played), out(output), report_failure(std::move(on_failure)) {
    session.loop().add_listener(history);
}

Script::~Script() {
    session.loop().remove_listener(history);
}

Json state_json(const Script& script) {
    Json state = state_json(script.session.game(), script.session.context());
    if (script.net_state) state["net"] = script.net_state();
    return state;
}

void run_line(Script& script, std::string_view line, const SourceLocation& where) {
    const std::vector<std::string> words = split_words(line, where);
    if (words.empty()) return;

    const ScriptCommand& command = find_command(words.front(), where);
    const Arguments arguments = name_arguments(command, words, where);
    if (command.needs_level && !script.session.has_game()) {
        throw InputError(
            where, fmt::format("{} needs a level; put \"level PATH\" before it", name_of(command)));
    }
    if (command.needs_level && script.player >= std::ssize(script.session.game().scene.players))
        throw InputError(where, fmt::format("player {} is not in this game", script.player));
    ++script.commands_run;
    try {
        command.run(script, arguments);
    } catch (const HostOnlyError&) {
        throw InputError(where, fmt::format("a guest in an online game cannot use {} here; it may "
                                            "only play its own seats",
                                            name_of(command)));
    }
}

void run_file(Script& script, const std::filesystem::path& path) {
    const std::string text = read_text(path);
    script.folder = path.parent_path();
    SourceLocation where{path.string()};
    for (const std::string_view line : split(text, '\n')) {
        ++where.line;
        run_line(script, line, where);
    }
}

void run_streamed_line(Script& script, const std::string& line, const SourceLocation& where) {
    require_utf8(line, where);
    run_line(script, line, where);
    script.out.flush();
}

void run_stream(Script& script, std::istream& in, const std::string& name) {
    SourceLocation where{name};
    for (std::string line; std::getline(in, line);) {
        ++where.line;
        run_streamed_line(script, line, where);
    }
}

std::vector<std::string_view> command_usages() {
    std::vector<std::string_view> usages;
    for (const ScriptCommand& command : script_commands()) usages.push_back(command.usage);
    return usages;
}

}  // namespace gg::script
