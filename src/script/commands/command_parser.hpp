#pragma once

#include "script/commands/script_commands.hpp"

namespace gg::script {

struct ParsedCommand {
    const ScriptCommand* command = nullptr;
    std::string_view name{};
    Arguments arguments{};
};

// Matches a line's words with the usage of a command, or throws InputError. There must be at least
// one word.
ParsedCommand parse_command(const std::vector<std::string>& words, const SourceLocation& where);

// Returns the commands as the manual writes them, such as "step N".
std::vector<std::string_view> command_usages();

}  // namespace gg::script
