#include "cli/command_line.hpp"

#include <algorithm>
#include <iostream>

#include "cli/run_window.hpp"
#include "content/rules/tuning.hpp"

namespace gg::cli {
namespace {

void add_common_options(CLI::App& parser, CommonOptions& options) {
    add_value(parser, "--seed", "The random seed; 1 with no display, else a new one for each game",
              [&options](const Value& value) { options.seed = value.as_seed(); });
    add_value(parser, "--players", "How many play, 1 to 4",
              [&options](const Value& value) { options.players = value.as_int(1, kMaxPlayers); });
    parser
        .add_option("--profile", options.profile,
                    "The profile's folder; with no display, none is used unless given")
        ->type_name("DIR");
    const auto add_mods = [&options](const std::vector<std::string>& mods) {
        options.mods.insert(options.mods.end(), mods.begin(), mods.end());
    };
    parser
        .add_option_function<std::vector<std::string>>(
            "--mod", add_mods, "Overlay a mod's folder or zip; may be repeated")
        ->type_name("MOD")
        ->allow_extra_args(false);
}

}  // namespace

CommandLine::CommandLine()
    : app_(
          "Grave Goods: rob the graveyard and fight with the haul.\nWith no command it opens the "
          "title screen.",
          "gravegoods"),
      chosen_([](const CommandContext& context) { return run_window({}, context); }) {
    app_.set_version_flag("--version", "gravegoods " GG_VERSION);
    app_.require_subcommand(0, 1);
    add_common_options(app_, common_);
    add_play_command(*this);
    add_run_command(*this);
    add_serve_command(*this);
    add_test_command(*this);
    add_replay_command(*this);
    add_odds_command(*this);
    add_check_command(*this);
    add_balance_command(*this);
    add_bench_command(*this);
    add_new_command(*this);
    add_kit_command(*this);
    add_inspect_command(*this);
    add_render_command(*this);
}

CLI::App& CommandLine::add_parser(const std::string& name, const std::string& help,
                                  CommandAction action) {
    CLI::App& parser = *app_.add_subcommand(name, help);
    parser.callback([this, action = std::move(action)] { chosen_ = action; });
    add_common_options(parser, common_);
    return parser;
}

ExitStatus CommandLine::run(std::string program, std::vector<std::string> arguments) {
    try {
        std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back
        app_.parse(arguments);
    } catch (const CLI::Success& request) {
        app_.exit(request);
        return Success;
    } catch (const CLI::ParseError& error) {
        std::cerr << "gravegoods: " << error.what() << "\nSee gravegoods --help.\n";
        return BadInput;
    }
    return chosen_(CommandContext(std::move(program), common_));
}

CLI::Option* add_value(CLI::App& parser, const std::string& name, const std::string& help,
                       const std::function<void(const Value&)>& store) {
    const auto read = [name, store](const std::string& text) {
        store({name, text, {"gravegoods"}});
    };
    return parser.add_option_function<std::string>(name, read, help)->type_name("N");
}

}  // namespace gg::cli
