#pragma once

#include <CLI/CLI.hpp>

#include <functional>
#include <memory>
#include <string>

#include "cli/command_context.hpp"
#include "core/exit_status.hpp"
#include "core/value.hpp"

namespace gg::cli {

// Declares the program's commands to CLI11, and runs the one that is chosen.
class CommandLine {
public:
    template <class Options>
    struct Declaration {
        CLI::App& parser;
        Options& options;
    };

    CommandLine();

    // Adds a command with the common options. The caller binds the rest of `parser`'s options to
    // `options`.
    template <class Options>
    Declaration<Options> add(const std::string& name, const std::string& help,
                             ExitStatus (*action)(const Options&, const CommandContext&)) {
        const auto options = std::make_shared<Options>();
        return {add_parser(name, help,
                           [action, options](const CommandContext& context) {
                               return action(*options, context);
                           }),
                *options};
    }

    // Parses the arguments and runs the command. With no command, it opens the title screen.
    ExitStatus run(std::string program, std::vector<std::string> arguments);

private:
    using CommandAction = std::function<ExitStatus(const CommandContext&)>;

    CLI::App& add_parser(const std::string& name, const std::string& help, CommandAction action);

    CLI::App app_;
    CommonOptions common_;
    CommandAction chosen_;
};

// Adds an option whose text goes through Value, so that it is parsed and rejected as it is in
// files.
CLI::Option* add_value(CLI::App& parser, const std::string& name, const std::string& help,
                       const std::function<void(const Value&)>& store);

// Each of these is in the file of that name in commands/.
void add_play_command(CommandLine& command_line);
void add_run_command(CommandLine& command_line);
void add_serve_command(CommandLine& command_line);
void add_test_command(CommandLine& command_line);
void add_replay_command(CommandLine& command_line);
void add_odds_command(CommandLine& command_line);
void add_check_command(CommandLine& command_line);
void add_balance_command(CommandLine& command_line);
void add_bench_command(CommandLine& command_line);
void add_new_command(CommandLine& command_line);
void add_kit_command(CommandLine& command_line);
void add_inspect_command(CommandLine& command_line);
void add_render_command(CommandLine& command_line);

}  // namespace gg::cli
