#include "cli/game_options.hpp"
#include "cli/run_window.hpp"
#include "platform/network/udp_socket.hpp"

namespace gg::cli {
namespace {

struct PlayCommandOptions {
    GameOptions game{};
    JoinOptions join{};
    bool watch = false;
    bool hosts = false;
    std::optional<std::string> listen{};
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

ExitStatus play_in_window(const PlayCommandOptions& options, const CommandContext& context) {
    const GameOptions& game = options.game;
    return run_window(
        {.start = options.hosts || options.join.code ? app::LaunchOptions::Start::Title
                                                     : app::LaunchOptions::Start::Game,
         .file = game.level,
         .mode = game.mode,
         .campaign = game.campaign,
         .difficulty = game.difficulty,
         .rivals = game.rivals,
         .characters = game.characters,
         .writ = game.writ,
         .watch = options.watch,
         .online = online_launch_from(options),
         .bots = game.bots,
         .record = game.record},
        context);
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
}

}  // namespace gg::cli
