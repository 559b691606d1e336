// The only file that includes CLI11, which is slow to compile.
#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

#include "content/asset_paths.hpp"
#include "content/limits.hpp"
#include "content/rules/tuning.hpp"
#include "core/value.hpp"

namespace gg::app {
namespace {

constexpr std::int32_t kMaxJobs = 1000;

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
              [&options](const Value& value) { options.seed = value.as_seed(); });
    add_value(command, "--players", "How many play, 1 to 4",
              [&options](const Value& value) { options.players = value.as_int(1, kMaxPlayers); });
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

void add_skill_option(CLI::App& command, Options& options) {
    add_value(command, "--skill", "The bot's: novice, or expert if left out",
              [&options](const Value& value) {
                  options.skill = static_cast<bot::Skill>(value.as_choice(bot::kSkillNames));
              })
        ->type_name("SKILL");
}

void add_game_options(CLI::App& command, Options& options) {
    add_value(command, "--mode",
              "night, endless, arena or sandbox; all but night can be given a LEVEL",
              [&options](const Value& value) {
                  options.mode = static_cast<Mode>(value.as_choice(kModeNames));
              })
        ->type_name("MODE");
    command.add_option("--difficulty", options.difficulty, "easy, normal or hard")
        ->type_name("NAME");
    add_skill_option(command, options);
}

void add_level_options(CLI::App& command, Options& options) {
    command.add_option("LEVEL", options.level, "A Tiled map");
    add_game_options(command, options);
    add_value(
        command, "--rivals", "How many bots join the arena; all that fit if left out",
        [&options](const Value& value) { options.rivals = value.as_int(0, kMaxPlayers - 1); });
    command.add_flag("--bot", options.bot, "Let the bot play");
    command.add_option("--record", options.record, "Write a replay of the game")->type_name("FILE");
    command.parse_complete_callback([&command, &options] {
        const bool has_level = command.count("LEVEL") > 0;
        if (has_level && options.mode == Mode::Night)
            throw CLI::ValidationError("--mode night has levels of its own, and takes no LEVEL");
        // A script may enter a level of its own.
        if (has_level || command.count("--mode") > 0 || !options.script.empty()) return;
        if (command.count("--difficulty") == 0) throw CLI::RequiredError("LEVEL or --mode");
        options.mode = Mode::Night;
    });
}

void add_check_options(CLI::App& command, Options& options) {
    command.add_option("LEVEL", options.files, "Tiled maps")->required();
    command.add_option("--picture", options.output, "Also mark the faults on a picture of the map")
        ->type_name("PNG");
    add_value(command, "--seeds", "Assemble a map with plots from this many seeds",
              [&options](const Value& value) { options.seeds = value.as_int(1); });
    add_value(command, "--bot", "Have the bot play each level this many times",
              [&options](const Value& value) { options.runs = value.as_int(1); });
    add_skill_option(command, options);
}

void add_balance_options(CLI::App& command, Options& options) {
    add_game_options(command, options);
    add_value(command, "--runs", "How many; run i has the seed --seed + i",
              [&options](const Value& value) { options.runs = value.as_int(1); });
    add_value(command, "--jobs", "How many at once; one on each core if left out",
              [&options](const Value& value) { options.jobs = value.as_int(1, kMaxJobs); });
    command.add_option("--habit", options.habit, "A way of playing to compare with the usual")
        ->type_name("NAME");
    command.add_option("--give", options.gifts, "Start each player with this; may be repeated")
        ->type_name("ITEM");
    command.add_flag("--audit", options.audit, "Check the accounting as they play");
    command.add_flag("--json", options.json, "Print JSON in place of a table");
    command.add_option("--chart", options.output, "Also draw the results")->type_name("PNG");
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
              [&options](const Value& value) { options.ticks = value.as_int(0, kMaxTicks); });

    CLI::App& test = add(Command::Test, "test", "Run scripts as tests");
    test.add_option("FILE", options.files, "Scripts")->required();
    test.add_option("--junit", options.output, "Also write a JUnit report")->type_name("FILE");

    CLI::App& replay = add(Command::Replay, "replay", "Show a recorded game");
    replay.add_option("FILE", options.level, "A replay")->required();
    replay.add_flag("--verify", options.verify,
                    "Play it with no display, and name the first tick that differs");

    CLI::App& odds = add(Command::Odds, "odds", "Show the exact and sampled odds of a loot table");
    odds.add_option("TABLE", options.table, "The table's id")->required();
    add_value(odds, "--rolls", "How many rolls to sample; 100000 if left out",
              [&options](const Value& value) { options.rolls = value.as_int(1, kMaxTotal); });
    odds.add_flag("--json", options.json, "Print JSON in place of bars");

    add_check_options(add(Command::Check, "check", "Report the faults in levels"), options);
    add_balance_options(add(Command::Balance, "balance", "Have bots play whole runs, and report"),
                        options);

    CLI::App& bench = add(Command::Bench, "bench", "Measure the game's speed");
    bench.add_option("WHAT", options.benchmark, "horde, rest, frame or night")->required();
    add_value(bench, "N", "How many enemies, or stacks of loot",
              [&options](const Value& value) { options.size = value.as_int(1, kMaxPoolSize); });
    bench.add_option("--level", options.level, "The level to draw, in place of the usual")
        ->type_name("FILE");
    bench.add_flag("--packed", options.packed, "The horde's target stands still");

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

Setup setup_from(const Options& options) {
    return {.seed = options.seed.value_or(1),
            .players = options.players,
            .mode = options.mode,
            .difficulty = options.difficulty,
            .rivals = options.rivals.value_or(kMaxPlayers - 1)};
}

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
        return Success;
    } catch (const CLI::ParseError& error) {
        std::cerr << "gravegoods: " << error.what() << "\nSee gravegoods --help.\n";
        return BadInput;
    }
    return options;
}

}  // namespace gg::app
