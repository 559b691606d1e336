#include <iostream>

#include "cli/game_options.hpp"
#include "cli/run_window.hpp"
#include "content/limits.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::cli {
namespace {

struct PlayCommandOptions {
    GameOptions game{};
    JoinOptions join{};
    bool watch = false;
    bool hosts = false;
    std::optional<std::string> listen{};
    std::optional<std::string> script{};
    std::int32_t skipped_ticks = 0;
};

app::OnlineLaunch online_launch_from(const PlayCommandOptions& options) {
    if (options.hosts && options.game.mode == Mode::Sandbox)
        throw InputError({"gravegoods"}, "the sandbox cannot be played online");
    app::OnlineLaunch launch{.hosts = options.hosts,
                             .spectates = options.join.spectates,
                             .name = options.join.name,
                             .stun_server = options.join.stun_server};
    if (options.join.code) launch.invite = invite_from(options.join);
    if (options.listen) launch.listen = resolve_address(*options.listen, online::kDefaultPort);
    return launch;
}

app::LaunchOptions::Start start_of(const PlayCommandOptions& options) {
    if (options.script) return app::LaunchOptions::Start::Script;
    return options.hosts || options.join.code ? app::LaunchOptions::Start::Title
                                              : app::LaunchOptions::Start::Game;
}

ExitStatus play_in_window(const PlayCommandOptions& options, const CommandContext& context) {
    if (options.script == "-")
        throw InputError({"gravegoods"},
                         "a window shows a script from a file, and not from standard input");
    const GameOptions& game = options.game;
    ExitStatus script_status = Success;
    const auto on_failure = [&](const std::string& message, ExitStatus status) {
        std::cerr << message << '\n';
        script_status = std::max(script_status, status);
    };
    const ExitStatus status =
        run_window({.start = start_of(options),
                    .file = game.level,
                    .mode = game.mode,
                    .campaign = game.campaign,
                    .difficulty = game.difficulty,
                    .rivals = game.rivals,
                    .characters = game.characters,
                    .writ = game.writ,
                    .watch = options.watch,
                    .online = online_launch_from(options),
                    .script = {options.script.value_or(""), setup_from(game, context.options()),
                               options.skipped_ticks, context.png_writer(), on_failure},
                    .bots = game.bots,
                    .record = game.record},
                   context);
    return std::max(status, script_status);
}

}  // namespace

void add_play_command(CommandLine& command_line) {
    const auto command =
        command_line.add("play", "Play a level or a campaign in a window", play_in_window);
    add_game_options(command.parser, command.options.game);
    command.parser.add_flag("--watch", command.options.watch,
                            "Reload the level, its pictures and the data when saved");
    add_join_options(command.parser, command.options.join);
    command.parser.get_option("--join")->excludes("--watch");
    command.parser.add_flag("--host", command.options.hosts, "Open a lobby for an online game")
        ->excludes("--join")
        ->excludes("--watch");
    command.parser
        .add_option("--listen", command.options.listen,
                    "The address to listen on and put in the code; nothing else is contacted")
        ->type_name("HOST[:PORT]");
    CLI::Option* const script = command.parser
                                    .add_option("--script", command.options.script,
                                                "Show a script, and pause at each failure")
                                    ->type_name("FILE");
    for (const char* const other : {"--watch", "--host", "--join", "--record"})
        script->excludes(other);
    add_value(command.parser, "--skip", "Begin to show the script after this many ticks",
              [command](const Value& value) {
                  command.options.skipped_ticks = value.as_int(0, kMaxTotal);
              })
        ->type_name("TICKS")
        ->needs(script);
}

}  // namespace gg::cli
