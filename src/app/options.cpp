// The only file that includes CLI11, which is slow to compile.
#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

#include "content/limits.hpp"
#include "content/tuning.hpp"
#include "core/value.hpp"

namespace gg::app {
namespace {

// Numbers go through Value, so that they are read and refused as they are in files.
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& help,
                       const std::function<void(const Value&)>& store) {
    const auto read = [name, store](const std::string& text) {
        store({name, text, {"gravegoods"}});
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_common_options(CLI::App& command, Options& options) {
    add_value(command, "--seed",
              "The seed of the dice; 1 with no display, else a new one each game",
              [&options](const Value& value) { options.seed = value.seed(); });
    add_value(command, "--players", "How many play, 1 to 4",
              [&options](const Value& value) { options.players = value.whole(1, kMostPlayers); });
    command
        .add_option("--profile", options.profile,
                    "The profile's folder; with no display, none is used unless given")
        ->type_name("DIR");
    const auto add_mods = [&options](const std::vector<std::string>& mods) {
        options.mods.insert(options.mods.end(), mods.begin(), mods.end());
    };
    command
        .add_option_function<std::vector<std::string>>("--mod", add_mods,
                                                       "Overlay a mod; may be repeated")
        ->type_name("DIR")
        ->allow_extra_args(false);
}

void add_level_options(CLI::App& command, Options& options) {
    command.add_option("LEVEL", options.level, "A Tiled map");
    add_value(command, "--mode",
              "sandbox: place and open chests at will, in LEVEL or in its own yard",
              [&options](const Value& value) {
                  options.mode = static_cast<Mode>(value.choice(kModeNames));
              })
        ->type_name("MODE");
    // A script may enter a level of its own.
    command.parse_complete_callback([&command, &options] {
        if (command.count("LEVEL") > 0) return;
        if (command.count("--mode") > 0) {
            options.level = usual_level(options.mode);
        } else if (options.script.empty()) {
            throw CLI::RequiredError("LEVEL or --mode");
        }
    });
}

void add_commands(CLI::App& app, Options& options) {
    using Command = Options::Command;
    const auto add = [&](Command which, const std::string& name,
                         const std::string& help) -> CLI::App& {
        CLI::App& command = *app.add_subcommand(name, help);
        command.callback([&options, which] { options.command = which; });
        add_common_options(command, options);
        return command;
    };

    CLI::App& play = add(Command::Play, "play", "Play a level in a window");
    add_level_options(play, options);
    play.add_flag("--watch", options.watch,
                  "Reload the level, its pictures and the data when saved");

    CLI::App& run = add(Command::Run, "run", "Play a level with no display or sound");
    add_level_options(run, options);
    run.add_option("--script", options.script, "Follow a script; - is standard input")
        ->type_name("FILE");
    add_value(run, "--ticks", "Run this many ticks, after the script if there is one",
              [&options](const Value& value) { options.ticks = value.whole(0, kMostTicks); });

    CLI::App& test = add(Command::Test, "test", "Run scripts as tests");
    test.add_option("FILE", options.files, "Scripts")->required();
    test.add_option("--junit", options.output, "Also write a JUnit report")->type_name("FILE");

    CLI::App& odds = add(Command::Odds, "odds", "Show the exact and sampled odds of a loot table");
    odds.add_option("TABLE", options.table, "The table's id")->required();
    add_value(odds, "--rolls", "How many rolls to sample; 100000 if left out",
              [&options](const Value& value) { options.rolls = value.whole(1, kLargestTotal); });
    odds.add_flag("--json", options.json, "Print JSON in place of bars");

    CLI::App& check = add(Command::Check, "check", "Report the faults in levels");
    check.add_option("LEVEL", options.files, "Tiled maps")->required();
    check.add_option("--picture", options.output, "Also mark the faults on a picture of the map")
        ->type_name("PNG");

    CLI::App& kit =
        add(Command::Kit, "kit", "Write the Tiled project and templates for making levels");
    kit.add_option("DIR", options.output, "Where to write them")->required();

    CLI::App& inspect = add(Command::Inspect, "inspect", "Print a Tiled map as JSON");
    inspect.add_option("MAP", options.level, "Any orthogonal Tiled map")->required();

    CLI::App& render = add(Command::Render, "render", "Draw a Tiled map as Tiled shows it");
    render.add_option("MAP", options.level, "Any orthogonal Tiled map")->required();
    render.add_option("-o,--output", options.output, "The picture to write")
        ->type_name("PNG")
        ->required();
}

}  // namespace

std::variant<Options, ExitStatus> parse_options(int count, const char* const* arguments) {
    Options options;
    CLI::App app(
        "Grave Goods: rob the graveyard and fight with the haul.\n"
        "With no command it opens the title screen.",
        "gravegoods");
    app.set_version_flag("--version", "gravegoods " GG_VERSION);
    app.require_subcommand(0, 1);
    add_common_options(app, options);
    add_commands(app, options);

    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Fine;
    } catch (const CLI::ParseError& error) {
        std::cerr << "gravegoods: " << error.what() << "\nSee gravegoods --help.\n";
        return BadInput;
    }
    return options;
}

}  // namespace gg::app
