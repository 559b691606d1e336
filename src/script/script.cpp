#include "script/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ostream>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/input_lines.hpp"
#include "script/commands/command_parser.hpp"
#include "script/tokenize.hpp"

namespace gg::script {
namespace {

// Returns what a message lacks of the script's line and the game's tick.
std::string note_for(const Script& script, std::string_view message) {
    std::vector<std::string> parts;
    if (!message.starts_with(format_diagnostic(script.where, "")))
        parts.push_back(fmt::format("{}:{}", script.where.file, script.where.line));
    if (script.session.has_game())
        parts.push_back(fmt::format("tick {}", script.session.game().tick));
    return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

// Runs a part of the current line. An error ends the line.
template <class Part>
void run_part(Script& script, const Part& part) {
    try {
        part();
        if (script.wait && !script.wait(script)) script.wait = {};
    } catch (const InputError& error) {
        script.wait = {};
        throw InputError(error, note_for(script, error.what()));
    }
}

void require_needs(const Script& script, const ParsedCommand& parsed) {
    const Needs needs = parsed.command->needs;
    if (needs != Needs::Nothing && !script.session.has_game()) {
        throw InputError(script.where, fmt::format("{} needs a level; put \"level PATH\" before it",
                                                   parsed.name));
    }
    if (needs == Needs::SelectedPlayer &&
        script.player >= std::ssize(script.session.game().scene.players))
        throw InputError(script.where, fmt::format("player {} is not in this game", script.player));
}

void run_command(Script& script, const ParsedCommand& parsed) {
    require_needs(script, parsed);
    ++script.commands_run;
    try {
        parsed.command->run(script, parsed.arguments);
    } catch (const HostOnlyError&) {
        throw InputError(script.where, fmt::format("a guest in an online game cannot use {} here; "
                                                   "it may only play its own seats",
                                                   parsed.name));
    }
}

void run_whole_line(Script& script, std::string_view line, const SourceLocation& where) {
    begin_line(script, line, where);
    while (script.wait) run_tick(script);
}

std::string text_of(const Reply& reply) {
    if (!reply.error.empty())
        return fmt::format(R"({{"ok": false, "error": {}}})", one_line(reply.error));
    if (reply.value.empty()) return R"({"ok": true})";
    return fmt::format(R"({{"ok": true, "value": {}}})", reply.value);
}

}  // namespace

Script::Script(Session& played, std::ostream& output, FailureHandler on_failure)
    : session(played), out(output), report_failure(std::move(on_failure)) {
    session.loop().add_listener(history);
    session.loop().add_listener(restart_points);
}

void Script::stop_listening() {
    session.loop().remove_listener(history);
    session.loop().remove_listener(restart_points);
}

Json state_json(const Script& script) {
    Json state = state_json(script.session.game(), script.session.context());
    if (script.net_state) state["net"] = script.net_state();
    return state;
}

void print(Script& script, const Json& value) {
    if (script.reply) {
        script.reply->value = one_line(value);
    } else {
        script.out << one_line(value) << '\n';
    }
}

void fail(Script& script, const std::string& problem) {
    std::string message = format_diagnostic(script.where, problem);
    message += note_for(script, message);
    if (script.reply) script.reply->error = message;
    script.report_failure(message);
}

void begin_line(Script& script, std::string_view line, const SourceLocation& where) {
    script.where = where;
    run_part(script, [&] {
        require_utf8(line, where);
        const std::vector<std::string> words = split_words(line, where);
        if (!words.empty()) run_command(script, parse_command(words, where));
    });
}

void run_tick(Script& script) {
    ++script.ticks_run;
    run_part(script, [&] { script.session.step(); });
}

void run_line(Script& script, std::string_view line, const SourceLocation& where) {
    if (!script.reply) {
        run_whole_line(script, line, where);
        return;
    }
    script.reply.emplace();
    try {
        run_whole_line(script, line, where);
    } catch (const InputError& error) {
        script.reply->error = error.what();
    }
    script.out << text_of(*script.reply) << '\n';
}

void run_text(Script& script, std::string_view text, const std::string& name) {
    SourceLocation where{name};
    for (const std::string_view line : split_lines(text)) {
        ++where.line;
        run_line(script, line, where);
    }
}

void run_file(Script& script, const std::filesystem::path& path) {
    script.folder = path.parent_path();
    run_text(script, read_text(path), path.string());
}

void run_streamed_line(Script& script, const std::string& line, const SourceLocation& where) {
    run_line(script, line, where);
    script.out.flush();
}

void run_standard_input(Script& script) {
    InputLines input;
    SourceLocation where{"<stdin>"};
    while (const std::optional<std::string> line = input.wait_for_line()) {
        ++where.line;
        run_streamed_line(script, *line, where);
    }
}

}  // namespace gg::script
