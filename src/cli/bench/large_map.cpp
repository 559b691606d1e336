#include "cli/bench/large_map.hpp"

#include "cli/bench/bench_map.hpp"

namespace gg::cli {

TimeSamples run_large_map(const AssetPaths& assets, std::int32_t tiles) {
    constexpr std::int32_t kTimedTicks = 600;
    constexpr std::int32_t kDoorTicks = 25;
    constexpr float kLapDegreesPerTick = 1.0f;
    const BenchMap map{tiles};
    const std::int32_t enemies = 2 * tiles;
    Simulation simulation = start_bench_game(with_bench_mod(assets, "fight"), map);

    const Rules& rules = simulation.context().rules;
    const EnemyDef brawler{require_for_bench(rules.enemies, "brawler")};
    LehmerRng rng;
    Input setup{.passes_time = false};
    for (std::int32_t index = 0; index < enemies; ++index) {
        const Vec2 position = map.spawn_position(index, enemies, rng);
        setup.commands.emplace_back(PlaceObject{{brawler, position}});
        setup.commands.emplace_back(TossLoot{rules.tuning.supplies.coin, 1, position, {}, 0.0f});
    }
    simulation.step(setup);

    // The wall is as long as the gap between two pillars.
    const Box door = box_around(map.centre() + Vec2{64.0f, 0.0f}, {8.0f, 48.0f});
    TimeSamples ticks;
    for (std::int32_t now = 0; now < kTimedTicks; ++now) {
        Input input;
        input.controls[0].move = unit_vector(kLapDegreesPerTick * static_cast<float>(now));
        if (now % (2 * kDoorTicks) == kDoorTicks - 1)
            input.commands.emplace_back(
                PlaceObject{{WallDef{}, centre_of(door), outline_of(door)}});
        if (now % (2 * kDoorTicks) == 2 * kDoorTicks - 1)
            input.commands.emplace_back(RemoveWall{centre_of(door)});
        ticks.measure([&] { simulation.step(input); });
    }
    return ticks;
}

}  // namespace gg::cli
