#include <iostream>

#include "cli/headless.hpp"
#include "cli/headless_guest.hpp"
#include "cli/testing/watch_command.hpp"
#include "content/limits.hpp"
#include "script/json.hpp"

namespace gg::cli {
namespace {

struct RunOptions {
    GameOptions game{};
    JoinOptions join{};
    std::string script{};  // "-" is standard input
    std::optional<std::int32_t> ticks{};
    bool replies = false;
};

void play_as_guest(script::Script& script, const RunOptions& options, std::int32_t players) {
    std::vector<std::string> characters = options.game.characters;
    characters.resize(options.join.spectates ? 0 : players);
    HeadlessGuest guest(script.session, options.join, std::move(characters));
    script.net_state = [&guest] { return guest.statistics(); };
    script.player = guest.first_seat();
    if (options.script == "-") {
        guest.follow_standard_input(script);
    } else if (!options.script.empty()) {
        script::run_file(script, options.script);
    }
    guest.finish_commands();

    script.stop_listening();
    for (std::int64_t left = options.ticks.value_or(kMaxTicks); left > 0 && !guest.has_ended();
         --left)
        guest.step();
    std::cout << script::one_line(script::state_json(script)) << '\n';
}

void play_headless(script::Script& script, const RunOptions& options) {
    // Without --ticks or a script, the run stops if a level has not ended after this long.
    constexpr std::int32_t kMaxLevelTicks = 10 * kTicksPerMinute;

    Session& session = script.session;
    if (!options.game.level.empty() || options.game.mode != Mode::Level || options.script.empty())
        session.start_level_or_mode(options.game.level);

    if (options.script == "-") {
        script::run_standard_input(script);
    } else if (!options.script.empty()) {
        script::run_file(script, options.script);
    }
    if (!session.has_game() && options.replies) return;
    if (!session.has_game())
        throw InputError({options.script}, "no level was given, and the script enters none");

    script.stop_listening();
    for (std::int32_t left = options.ticks.value_or(0); left > 0; --left) session.step();
    if (!options.script.empty()) return;

    while (!options.ticks && outcome_of(session.game()) == Outcome::Playing &&
           session.game().scene.tick < kMaxLevelTicks)
        session.step();
    std::cout << script::one_line(script::state_json(session.game(), session.context())) << '\n';
}

ExitStatus run_game(const RunOptions& options, const CommandContext& context) {
    // The window can show neither standard input nor another machine's game.
    const bool can_be_watched =
        !options.script.empty() && options.script != "-" && !options.join.code;
    const auto watch_hint = [&](const script::Script& script) {
        return can_be_watched ? describe_how_to_watch(script, options.script, options.game, context)
                              : "";
    };
    ExitStatus status = Success;
    const auto play = [&](script::Script& script) {
        if (options.replies) script.reply.emplace();
        script.report_failure = [&](const std::string& failure) {
            if (!options.replies) std::cerr << failure << watch_hint(script) << '\n';
            status = CheckFailed;
        };
        try {
            if (options.join.code) {
                play_as_guest(script, options, context.options().players);
            } else {
                play_headless(script, options);
            }
        } catch (const InputError& error) {
            throw InputError(error, watch_hint(script));
        }
    };
    run_headless(options.game, context,
                 {.signals = options.join.code ? HeadlessSignals::AlwaysDeferred
                                               : HeadlessSignals::DeferredForFiles},
                 play);
    return status;
}

}  // namespace

void add_run_command(CommandLine& command_line) {
    const auto command = command_line.add("run", "Play a level with no display or sound", run_game);
    add_game_options(command.parser, command.options.game);
    add_join_options(command.parser, command.options.join);
    command.parser
        .add_option("--script", command.options.script, "Follow a script; - is standard input")
        ->type_name("FILE");
    command.parser
        .add_flag("--reply", command.options.replies,
                  "Answer each line of the script with one line of JSON, and go on after an error")
        ->needs("--script");
    add_value(
        command.parser, "--ticks", "Run this many ticks, after the script if there is one",
        [command](const Value& value) { command.options.ticks = value.as_int(0, kMaxTicks); });
}

}  // namespace gg::cli
