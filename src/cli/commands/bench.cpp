#include <fmt/format.h>

#include <iostream>

#include "cli/bench/workloads.hpp"
#include "cli/game_options.hpp"
#include "cli/offscreen_renderer.hpp"
#include "content/limits.hpp"
#include "script/json.hpp"

namespace gg::cli {
namespace {

struct BenchOptions {
    std::string benchmark{};
    std::int32_t size = 0;  // 0 for the benchmark's default
    std::string level{};
    bool packed = false;
};

using script::Json;

double rounded(double value) {
    constexpr double kPlaces = 10'000.0;
    return std::round(value * kPlaces) / kPlaces;
}

Json bench_horde(const BenchOptions& options, const CommandContext& context, std::int32_t enemies) {
    const HordeResult result = run_horde(context.assets(), enemies, options.packed);
    return {{"n", enemies},
            {"loot", 2 * enemies},
            {"packed", options.packed},
            {"ms_per_tick", rounded(result.ms_per_tick)},
            {"mean_overlap_px", rounded(result.mean_overlap_px)},
            {"overlapping_pairs", result.overlapping_pairs},
            {"in_walls", result.in_walls}};
}

Json bench_rest(const CommandContext& context, std::int32_t stacks) {
    const RestResult result = run_resting_loot(context.assets(), stacks);
    return {{"loot", stacks},
            {"ms_in_flight", rounded(result.in_flight)},
            {"ms_at_rest", rounded(result.at_rest)}};
}

// Scatters zombies, skeletons and coins over the screen. They stand still, so all of them stay
// visible.
void fill_screen_with_entities(Session& session, std::int32_t count) {
    constexpr Vec2 kHalfSpread{228.0f, 110.0f};
    const Rules& rules = session.context().rules;
    const Vec2 centre = session.game().scene.players.front().position;
    Random rng{session.setup().seed};
    const auto random_position = [&] {
        const float x = roll_between(rng, -kHalfSpread.x, kHalfSpread.x);
        return centre + Vec2{x, roll_between(rng, -kHalfSpread.y, kHalfSpread.y)};
    };
    for (std::int32_t index = 0; index < count; ++index) {
        const EnemyKindId kind =
            rules.enemies.require({"enemy", index % 2 == 0 ? "zombie" : "skeleton", {"bench"}});
        session.execute(PlaceObject{{EnemyDef{kind}, random_position()}});
        session.execute(TossLoot{rules.tuning.supplies.coin, 1, random_position(), {}, 0.0f});
    }
    // One tick turns the enemies towards the player, so that half of them are drawn flipped.
    session.step();
}

Json bench_frame(const BenchOptions& options, const CommandContext& context, std::int32_t count) {
    constexpr std::size_t kFrames = 400;
    Session session(context.assets(), {.mode = Mode::Endless});
    OffscreenRenderer renderer(session);
    if (options.level.empty()) {
        session.start_mode();
    } else {
        session.start_level(find_level(session.assets(), options.level));
    }
    fill_screen_with_entities(session, count);

    const std::shared_ptr<ui::Screen> screen = ui::play_screen();
    renderer.capture_frame(*screen);
    std::vector<double> times;
    while (times.size() < kFrames) {
        const double start = cpu_ms();
        renderer.capture_frame(*screen);
        times.push_back(cpu_ms() - start);
    }
    std::sort(times.begin(), times.end());
    return {{"enemies", count},
            {"loot", count},
            {"ms_median", rounded(times[kFrames / 2])},
            {"ms_99th_percentile", rounded(times[kFrames * 99 / 100])}};
}

Json bench_night(const CommandContext& context) {
    constexpr std::int32_t kMaxRunTicks = 60 * 60 * kTicksPerSecond;
    const double start = cpu_ms();
    Session session(context.assets(), setup_from({.mode = Mode::Night}, context.options()),
                    {.plays_all_seats = true});
    session.start_mode();
    while (outcome_of(session.game()) == Outcome::Playing && session.game().tick < kMaxRunTicks)
        session.step();
    const double cpu_seconds = (cpu_ms() - start) / 1000;
    const double game_seconds = static_cast<double>(session.game().tick) / kTicksPerSecond;
    return {{"outcome", name_in(kOutcomeNames, outcome_of(session.game()))},
            {"game_seconds", rounded(game_seconds)},
            {"cpu_seconds", rounded(cpu_seconds)},
            {"times_real_time", std::round(game_seconds / cpu_seconds)}};
}

Json run_workload(const BenchOptions& options, const CommandContext& context) {
    enum Workload : std::size_t { Horde, Rest, Frame, Night };
    constexpr Names<4> kWorkloads{"horde", "rest", "frame", "night"};
    constexpr std::array kDefaultSizes{2000, 50'000, 1000, 0};
    const std::size_t workload =
        Value{"WHAT", options.benchmark, {"gravegoods"}}.as_choice(kWorkloads);
    const std::int32_t size = options.size > 0 ? options.size : kDefaultSizes[workload];
    if (workload == Horde) return bench_horde(options, context, size);
    if (workload == Rest) return bench_rest(context, size);
    return workload == Frame ? bench_frame(options, context, size) : bench_night(context);
}

ExitStatus run_benchmark(const BenchOptions& options, const CommandContext& context) {
    std::cout << script::one_line(run_workload(options, context)) << '\n';
    return Success;
}

}  // namespace

void add_bench_command(CommandLine& command_line) {
    const auto command = command_line.add("bench", "Measure the game's speed", run_benchmark);
    command.parser.add_option("WHAT", command.options.benchmark, "horde, rest, frame or night")
        ->required();
    add_value(
        command.parser, "N", "How many enemies, or stacks of loot",
        [command](const Value& value) { command.options.size = value.as_int(1, kMaxPoolSize); });
    command.parser
        .add_option("--level", command.options.level, "The level to draw, in place of the usual")
        ->type_name("FILE");
    command.parser.add_flag("--packed", command.options.packed, "The horde's target stands still");
}

}  // namespace gg::cli
