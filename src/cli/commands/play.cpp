#include "cli/game_options.hpp"
#include "cli/run_window.hpp"

namespace gg::cli {
namespace {

struct PlayCommandOptions {
    GameOptions game{};
    bool watch = false;
};

ExitStatus play_in_window(const PlayCommandOptions& options, const CommandContext& context) {
    const GameOptions& game = options.game;
    return run_window({.start = app::LaunchOptions::Start::Game,
                       .file = game.level,
                       .mode = game.mode,
                       .campaign = game.campaign,
                       .difficulty = game.difficulty,
                       .rivals = game.rivals,
                       .characters = game.characters,
                       .writ = game.writ,
                       .watch = options.watch,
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
}

}  // namespace gg::cli
