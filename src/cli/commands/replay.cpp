#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "cli/command_line.hpp"
#include "cli/run_window.hpp"
#include "cli/testing/replay_script.hpp"
#include "cli/video/export_video.hpp"
#include "script/json.hpp"
#include "session/replay_player.hpp"

namespace gg::cli {
namespace {

struct ReplayOptions {
    std::string file{};
    bool verify = false;
    std::optional<std::string> script{};
    std::string level{};
    std::optional<std::string> video_file{};
    VideoOptions video{};
};

// Someone who tries a mod against a replay must not mistake a pass for a test of the mod.
void warn_of_ignored_options(const CommonOptions& options) {
    for (const std::string& mod : options.mods) {
        std::cerr << format_diagnostic({mod},
                                       "this mod's data and levels are ignored, because a replay "
                                       "is played by those that it was recorded with")
                  << '\n';
    }
    if (options.seed || options.players != 1)
        std::cerr << "gravegoods: --seed and --players are ignored; a replay has its own\n";
}

std::string describe_divergence(const Divergence& divergence) {
    std::string text = fmt::format("the game first differs at tick {}", divergence.tick);
    if (!divergence.parts.empty())
        text += fmt::format(", in {}", fmt::join(divergence.parts, ", "));
    return divergence.field.empty() ? text : text + "; " + divergence.field;
}

ExitStatus verify_replay(const std::string& file, const CommandContext& context) {
    const SourceLocation where{file};
    ReplayPlayer player(context.assets(), file);
    const std::optional<std::string> warning =
        persistence::require_undamaged(player.records(), where);

    // The field that differs is known only at the next snapshot.
    const std::optional<Divergence>& divergence = player.divergence();
    const auto knows_field = [&] { return divergence && !divergence->field.empty(); };
    while (!knows_field() && player.step()) {
    }
    if (divergence) {
        std::cerr << format_diagnostic(where, describe_divergence(*divergence)) << '\n';
        return CheckFailed;
    }
    if (warning) std::cerr << *warning << '\n';
    std::cout << script::one_line(script::state_json(player.game(), player.context())) << '\n';
    return Success;
}

ExitStatus play_replay(const ReplayOptions& options, const CommandContext& context) {
    if (options.script) {
        write_replay_script({options.file, *options.script, options.level}, context);
        return Success;
    }
    warn_of_ignored_options(context.options());
    if (options.verify) return verify_replay(options.file, context);
    if (options.video_file) {
        export_video(options.file, *options.video_file, options.video, context.assets());
        return Success;
    }
    return run_window({.start = app::LaunchOptions::Start::Replay, .file = options.file}, context);
}

CLI::Option* add_clip_times(CLI::App& parser, const std::string& name, const std::string& help,
                            std::vector<float>& times) {
    return add_value(parser, name, help,
                     [&times](const Value& value) { times.push_back(value.as_float(0.0f)); })
        ->type_name("SECONDS")
        ->trigger_on_parse();  // so that the option may be repeated
}

void add_video_options(CLI::App& parser, CLI::Option* video, VideoOptions& options) {
    constexpr std::int32_t kMaxScale = 8;
    add_clip_times(parser, "--from", "Where the video starts; repeat with --to to join clips",
                   options.from)
        ->needs(video);
    add_clip_times(parser, "--to", "Where the video ends", options.to)->needs(video);
    add_value(parser, "--scale", "Enlarge the 480x270 frame 1 to 8 times; 2, or 1 for a GIF",
              [&options](const Value& value) { options.scale = value.as_int(1, kMaxScale); })
        ->needs(video);
    add_value(parser, "--fps", "Frames a second, a divisor of 60; 60, or 20 for a GIF",
              [&options](const Value& value) { options.fps = value.as_int(1, kTicksPerSecond); })
        ->needs(video);
}

}  // namespace

void add_replay_command(CommandLine& command_line) {
    const auto command = command_line.add("replay", "Show a recorded game", play_replay);
    command.parser.add_option("FILE", command.options.file, "A replay")->required();
    CLI::Option* const verify =
        command.parser.add_flag("--verify", command.options.verify,
                                "Play it with no display, and name the first tick that differs");
    CLI::Option* const to_script =
        command.parser
            .add_option("--to-script", command.options.script,
                        "Write a script of its input, which expects its result")
            ->type_name("OUT")
            ->excludes(verify);
    command.parser
        .add_option("--level", command.options.level,
                    "The level for that script, if it cannot be found by its name")
        ->type_name("FILE")
        ->needs(to_script);
    CLI::Option* const video = command.parser.add_option(
        "--video", command.options.video_file,
        "Write it as a .mp4, .webm, .mkv or .gif file; this needs ffmpeg");
    video->type_name("OUT")->excludes(verify)->excludes(to_script);
    add_video_options(command.parser, video, command.options.video);
}

}  // namespace gg::cli
