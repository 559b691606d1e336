#include <fmt/format.h>

#include <iostream>

#include "cli/bench/driving.hpp"
#include "cli/bench/fight.hpp"
#include "cli/bench/frame.hpp"
#include "cli/bench/horde.hpp"
#include "cli/bench/large_map.hpp"
#include "cli/bench/late_endless.hpp"
#include "cli/bench/online_play.hpp"
#include "cli/game_options.hpp"
#include "content/limits.hpp"
#include "script/json.hpp"
#include "session/session.hpp"

namespace gg::cli {
namespace {

struct BenchOptions {
    std::string benchmark{};
    std::optional<std::int32_t> size{};
    std::optional<Value> scene{};
    std::string level{};
    bool packed = false;
};

using script::Json;

double rounded(double value) {
    constexpr double kPlaces = 10'000.0;
    return std::round(value * kPlaces) / kPlaces;
}

Json bench_horde(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t enemies = options.size.value_or(2000);
    const HordeResult result = run_horde(context.assets(), enemies, options.packed);
    return {{"n", enemies},
            {"loot", 2 * enemies},
            {"packed", options.packed},
            {"ms_per_tick", rounded(result.ticks.mean())},
            {"mean_overlap_px", rounded(result.mean_overlap_px)},
            {"overlapping_pairs", result.overlapping_pairs},
            {"in_walls", result.in_walls}};
}

Json bench_fight(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t size = options.size.value_or(3000);
    const FightScene scene =
        options.scene ? static_cast<FightScene>(options.scene->as_choice(kFightSceneNames))
                      : FightScene::Volley;
    const FightResult result = run_fight(context.assets(), size, scene);
    return {{"n", size},
            {"scene", name_in(kFightSceneNames, scene)},
            {"ms_per_tick", rounded(result.ticks.mean())},
            {"worst_ms", rounded(result.ticks.worst())},
            {"hits", result.hits}};
}

Json bench_endless(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t seconds = options.size.value_or(7 * 60);
    const LateEndlessResult result =
        run_late_endless(context.assets(), setup_from({}, context.options()).seed, seconds);
    return {{"from_seconds", seconds},
            {"enemies", result.enemies},
            {"loot", result.loot},
            {"ms_per_tick", rounded(result.ticks.mean())},
            {"ms_99th_percentile", rounded(result.ticks.percentile(99))},
            {"worst_ms", rounded(result.ticks.worst())},
            {"allocations", result.allocations},
            {"steady_allocations", result.steady_allocations}};
}

Json bench_walls(const BenchOptions& options, const CommandContext& context) {
    constexpr std::int32_t kMinTiles = 16;
    constexpr std::int32_t kMaxTiles = 2048;
    const std::int32_t tiles =
        Value{"N", std::to_string(options.size.value_or(810)), {"gravegoods"}}.as_int(kMinTiles,
                                                                                      kMaxTiles);
    const TimeSamples ticks = run_large_map(context.assets(), tiles);
    return {{"tiles", tiles},
            {"ms_per_tick", rounded(ticks.mean())},
            {"worst_ms", rounded(ticks.worst())}};
}

Json bench_rest(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t stacks = options.size.value_or(50'000);
    const RestResult result = run_resting_loot(context.assets(), stacks);
    return {{"loot", stacks},
            {"ms_in_flight", rounded(result.in_flight.mean())},
            {"ms_at_rest", rounded(result.at_rest.mean())}};
}

Json bench_frame(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t count = options.size.value_or(1000);
    const TimeSamples frames = run_frames(context.assets(), options.level, count);
    return {{"enemies", count},
            {"loot", count},
            {"ms_median", rounded(frames.percentile(50))},
            {"ms_99th_percentile", rounded(frames.percentile(99))}};
}

Json bench_night(const BenchOptions& /*options*/, const CommandContext& context) {
    constexpr std::int32_t kMaxRunTicks = 60 * 60 * kTicksPerSecond;
    const double start = thread_cpu_ms();
    Session session(context.assets(), setup_from({.mode = Mode::Night}, context.options()),
                    {.plays_all_seats = true});
    session.start_mode();
    while (outcome_of(session.game()) == Outcome::Playing && session.game().tick < kMaxRunTicks)
        session.step();
    const double cpu_seconds = (thread_cpu_ms() - start) / 1000;
    const double game_seconds = static_cast<double>(session.game().tick) / kTicksPerSecond;
    return {{"outcome", name_in(kOutcomeNames, outcome_of(session.game()))},
            {"game_seconds", rounded(game_seconds)},
            {"cpu_seconds", rounded(cpu_seconds)},
            {"times_real_time", std::round(game_seconds / cpu_seconds)}};
}

Json bench_online(const BenchOptions& options, const CommandContext& context) {
    const OnlineScene scene =
        options.scene ? static_cast<OnlineScene>(options.scene->as_choice(kOnlineSceneNames))
                      : OnlineScene::Shift;
    return run_online_play(context.assets(), scene, setup_from({}, context.options()).seed,
                           options.size);
}

Json bench_script(const BenchOptions& options, const CommandContext& context) {
    const std::int32_t rounds = options.size.value_or(20'000);
    const DrivingResult result = run_driving(
        context, options.level.empty() ? "levels/graveyard.tmx" : options.level, rounds);
    return {{"rounds", rounds},
            {"rounds_per_second", std::lround(result.rounds_per_second)},
            {"reset_ms", rounded(result.resets.mean())},
            {"reset_ms_99th_percentile", rounded(result.resets.percentile(99))},
            {"load_ms", rounded(result.load_ms)}};
}

ExitStatus run_benchmark(const BenchOptions& options, const CommandContext& context) {
    constexpr Names<9> kNames{"horde", "fight", "endless", "walls", "rest",
                              "frame", "night", "online",  "script"};
    constexpr std::array kBenchmarks{bench_horde, bench_fight,  bench_endless,
                                     bench_walls, bench_rest,   bench_frame,
                                     bench_night, bench_online, bench_script};
    static_assert(kNames.size() == kBenchmarks.size());
    const std::size_t chosen = Value{"WHAT", options.benchmark, {"gravegoods"}}.as_choice(kNames);
    std::cout << script::one_line(kBenchmarks[chosen](options, context)) << '\n';
    return Success;
}

}  // namespace

void add_bench_command(CommandLine& command_line) {
    const auto command = command_line.add("bench", "Measure the game's speed", run_benchmark);
    command.parser
        .add_option("WHAT", command.options.benchmark,
                    "horde, fight, endless, walls, rest, frame, night, online or script")
        ->required();
    add_value(
        command.parser, "N",
        "How many enemies or stacks of loot. For endless, the second at which timing starts; for "
        "walls, the tiles on a side; for online, the seconds or the runs; for script, the rounds",
        [command](const Value& value) { command.options.size = value.as_int(1, kMaxPoolSize); });
    add_value(command.parser, "--scene",
              fmt::format("For fight: {}. For online: {}", fmt::join(kFightSceneNames, ", "),
                          fmt::join(kOnlineSceneNames, ", ")),
              [command](const Value& value) { command.options.scene = value; })
        ->type_name("NAME");
    command.parser
        .add_option("--level", command.options.level,
                    "The level for frame or script, in place of the usual")
        ->type_name("FILE");
    command.parser.add_flag("--packed", command.options.packed, "The horde's target stands still");
}

}  // namespace gg::cli
