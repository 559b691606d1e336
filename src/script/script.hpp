#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

#include "session/session.hpp"

namespace gg::script {

// A script being run. A line that makes no sense throws InputError; an expectation that fails
// is noted, and the script goes on.
struct Script {
    Session& session;
    std::ostream& out;  // for what it asks to see
    std::function<void(const std::string&)> report_failure;
    std::filesystem::path folder{};  // where the levels and mods that it names are looked for first
    std::int64_t commands_run = 0;
};

void run_line(Script& script, std::string_view line, const SourceLocation& where);

void run_file(Script& script, const std::filesystem::path& path);

// Answers each line before it reads the next, so another program can hold a conversation.
void run_stream(Script& script, std::istream& in, const std::string& name);

// The commands as the manual writes them, such as "step N".
std::vector<std::string_view> command_usages();

}  // namespace gg::script
