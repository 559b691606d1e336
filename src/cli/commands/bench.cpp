#include <fmt/core.h>

#include <iostream>

#include "app/commands.hpp"
#include "cli/bench/workloads.hpp"
#include "cli/offscreen_renderer.hpp"
#include "script/json.hpp"

namespace gg::app {
namespace {

using script::Json;

double rounded(double value) {
    constexpr double kPlaces = 10'000.0;
    return std::round(value * kPlaces) / kPlaces;
}

Json bench_horde(const Options& options, std::int32_t enemies) {
    const HordeResult result = run_horde(open_library(options), enemies, options.packed);
    return {{"n", enemies},
            {"loot", 2 * enemies},
            {"packed", options.packed},
            {"ms_per_tick", rounded(result.ms_per_tick)},
            {"mean_overlap_px", rounded(result.mean_overlap_px)},
            {"overlapping_pairs", result.overlapping_pairs},
            {"in_walls", result.in_walls}};
}

Json bench_rest(const Options& options, std::int32_t stacks) {
    const RestResult result = run_resting_loot(open_library(options), stacks);
    return {{"loot", stacks},
            {"ms_in_flight", rounded(result.in_flight)},
            {"ms_at_rest", rounded(result.at_rest)}};
}

// Scatters zombies, skeletons and coins over the screen. They stand still, so all of them stay
// visible.
void fill_screen_with_entities(Session& session, std::int32_t count) {
    constexpr Vec2 kHalfSpread{228.0f, 110.0f};
    const Rules& rules = session.context->rules;
    const Vec2 centre = session.game.scene.players.front().position;
    Random rng{session.setup.seed};
    const auto random_position = [&] {
        const float x = roll_between(rng, -kHalfSpread.x, kHalfSpread.x);
        return centre + Vec2{x, roll_between(rng, -kHalfSpread.y, kHalfSpread.y)};
    };
    for (std::int32_t index = 0; index < count; ++index) {
        const EnemyKindId kind =
            rules.enemies.require({"enemy", index % 2 == 0 ? "zombie" : "skeleton", {"bench"}});
        arrange(session, PlaceObject{{EnemyDef{kind}, random_position()}});
        arrange(session, TossLoot{rules.tuning.supplies.coin, 1, random_position(), {}, 0.0f});
    }
    // One tick turns the enemies towards the player, so that half of them are drawn flipped.
    step(session);
}

Json bench_frame(const Options& options, std::int32_t count) {
    constexpr std::size_t kFrames = 400;
    OffscreenRenderer renderer;
    Session session{.assets = open_library(options),
                    .setup = {.mode = Mode::Endless},
                    .watcher = renderer.watcher()};
    if (options.level.empty()) {
        enter_mode(session);
    } else {
        enter_level(session, find_level(session.assets, options.level));
    }
    fill_screen_with_entities(session, count);

    const std::shared_ptr<ui::Screen> screen = ui::play_screen();
    renderer.take_picture(*screen);
    std::vector<double> times;
    while (times.size() < kFrames) {
        const double start = cpu_ms();
        renderer.take_picture(*screen);
        times.push_back(cpu_ms() - start);
    }
    std::sort(times.begin(), times.end());
    return {{"enemies", count},
            {"loot", count},
            {"ms_median", rounded(times[kFrames / 2])},
            {"ms_99th_percentile", rounded(times[kFrames * 99 / 100])}};
}

Json bench_night(const Options& options) {
    constexpr std::int32_t kMaxRunTicks = 60 * 60 * kTicksPerSecond;
    const double start = cpu_ms();
    Session session{.assets = open_library(options),
                    .setup = setup_from(options),
                    .bots_play_all = true,
                    .keeps_history = false};
    session.setup.mode = Mode::Night;
    enter_mode(session);
    while (outcome_of(session.game) == Outcome::Playing && session.game.tick < kMaxRunTicks)
        step(session);
    const double cpu_seconds = (cpu_ms() - start) / 1000;
    const double game_seconds = static_cast<double>(session.game.tick) / kTicksPerSecond;
    return {{"outcome", name_in(kOutcomeNames, outcome_of(session.game))},
            {"game_seconds", rounded(game_seconds)},
            {"cpu_seconds", rounded(cpu_seconds)},
            {"times_real_time", std::round(game_seconds / cpu_seconds)}};
}

Json run_workload(const Options& options) {
    enum Workload : std::size_t { Horde, Rest, Frame, Night };
    constexpr Names<4> kWorkloads{"horde", "rest", "frame", "night"};
    constexpr std::array kDefaultSizes{2000, 50'000, 1000, 0};
    const std::size_t workload =
        Value{"WHAT", options.benchmark, {"gravegoods"}}.as_choice(kWorkloads);
    const std::int32_t size = options.size > 0 ? options.size : kDefaultSizes[workload];
    if (workload == Horde) return bench_horde(options, size);
    if (workload == Rest) return bench_rest(options, size);
    return workload == Frame ? bench_frame(options, size) : bench_night(options);
}

}  // namespace

ExitStatus run_benchmark(const Options& options) {
    std::cout << script::one_line(run_workload(options)) << '\n';
    return Success;
}

}  // namespace gg::app
