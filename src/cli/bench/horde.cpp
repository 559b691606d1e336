#include "cli/bench/horde.hpp"

#include "cli/bench/bench_map.hpp"

namespace gg::cli {
namespace {

constexpr float kMarcherRadius = 5.0f;
constexpr std::int32_t kTossEveryTicks = 120;

// A game of marchers and pebbles, driven only through Input.
class HordeGame {
public:
    HordeGame(const AssetPaths& assets, BenchMap map)
        : map_(map),
          simulation_(start_bench_game(with_bench_mod(assets, "horde"), map)),
          pebble_(require_for_bench(simulation_.context().rules.items, "pebble")) {}

    const Scene& scene() const { return simulation_.game().scene; }

    void fill(std::int32_t enemies, std::int32_t stacks) {
        const EnemyDef marcher{require_for_bench(simulation_.context().rules.enemies, "marcher")};
        Input input{.passes_time = false};
        for (std::int32_t index = 0; index < enemies; ++index)
            input.commands.emplace_back(
                PlaceObject{{marcher, map_.spawn_position(index, enemies, rng_)}});
        for (std::int32_t index = 0; index < stacks; ++index)
            input.commands.emplace_back(
                TossLoot{pebble_, 1, map_.spawn_position(index, stacks, rng_), {}, 0.0f});
        simulation_.step(input);
        const Pool<Loot>& pool = scene().loot[pebble_.index];
        for (const Loot& loot : pool) pebbles_.push_back(pool.handle_of(loot));
    }

    // Tosses every `stride`th stack, starting at `first`, on the next tick.
    void toss(std::size_t first, std::size_t stride) {
        for (std::size_t index = first; index < pebbles_.size(); index += stride) {
            const Vec2 direction = unit_vector(360.0f * rng_.next());
            const float speed = 1 + 2 * rng_.next();
            input_.commands.emplace_back(
                KickLoot{pebble_, pebbles_[index], direction * speed, 2 + 2 * rng_.next()});
        }
    }

    void step(Vec2 target) {
        input_.commands.emplace_back(Teleport{0, target});
        simulation_.step(input_);
        input_.commands.clear();
    }

private:
    BenchMap map_;
    Simulation simulation_;
    ItemId pebble_;
    std::vector<Handle<Loot>> pebbles_;
    LehmerRng rng_;
    Input input_;
};

struct Overlaps {
    double sum = 0.0;
    std::int64_t pairs = 0;

    void add(const Scene& scene) {
        std::vector<Vec2> positions;
        for (const Enemy& enemy : scene.enemies) positions.push_back(enemy.position);
        std::sort(positions.begin(), positions.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
        for (auto first = positions.begin(); first != positions.end(); ++first) {
            for (auto other = first + 1;
                 other != positions.end() && other->x - first->x < 2 * kMarcherRadius; ++other) {
                const float depth = 2 * kMarcherRadius - distance(*first, *other);
                if (depth <= 0.0f) continue;
                sum += depth;
                ++pairs;
            }
        }
    }
};

}  // namespace

HordeResult run_horde(const AssetPaths& assets, std::int32_t enemies, bool packed) {
    constexpr std::int32_t kTimedTicks = 600;
    constexpr std::int32_t kSampleEveryTicks = 60;
    constexpr float kOrbitTicks = 1200.0f;
    constexpr float kOrbitPerTile = 400.0f / 128.0f;
    const std::int32_t first_timed = packed ? 2100 : 600;
    const BenchMap map = BenchMap::for_horde(enemies);
    const float orbit = packed ? 0.0f : kOrbitPerTile * static_cast<float>(map.tiles);

    HordeGame bench(assets, map);
    bench.fill(enemies, 2 * enemies);
    const auto play_tick = [&](std::int32_t now) {
        bench.toss((kTossEveryTicks - now % kTossEveryTicks) % kTossEveryTicks, kTossEveryTicks);
        bench.step(map.centre() +
                   unit_vector(360.0f * static_cast<float>(now) / kOrbitTicks) * orbit);
    };
    for (std::int32_t now = 0; now < first_timed; ++now) play_tick(now);

    HordeResult result;
    Overlaps overlaps;
    for (std::int32_t now = first_timed; now < first_timed + kTimedTicks; ++now) {
        result.ticks.measure([&] { play_tick(now); });
        if ((now + 1) % kSampleEveryTicks == 0) overlaps.add(bench.scene());
    }
    result.mean_overlap_px =
        overlaps.sum / static_cast<double>(std::max<std::int64_t>(overlaps.pairs, 1));
    result.overlapping_pairs =
        static_cast<double>(overlaps.pairs) * kSampleEveryTicks / kTimedTicks;
    for (const Enemy& enemy : bench.scene().enemies)
        result.in_walls += map.is_solid(enemy.position) ? 1 : 0;
    return result;
}

RestResult run_resting_loot(const AssetPaths& assets, std::int32_t stacks) {
    // Even the lowest toss stays in the air for more than kFlightTicks, and even the highest is at
    // rest after kSettlingTicks.
    constexpr std::int32_t kFlightTicks = 15;
    constexpr std::int32_t kSettlingTicks = 180;
    constexpr std::int32_t kRounds = 5;
    const BenchMap map = BenchMap::for_horde(stacks / 2);
    HordeGame bench(assets, map);
    bench.fill(0, stacks);
    const auto play_tick = [&] { bench.step(map.centre()); };

    RestResult result;
    for (std::int32_t round = 0; round < kRounds; ++round) {
        bench.toss(0, 1);
        play_tick();
        for (std::int32_t now = 0; now < kFlightTicks; ++now) result.in_flight.measure(play_tick);
        for (std::int32_t now = 0; now < kSettlingTicks; ++now) play_tick();
        for (std::int32_t now = 0; now < kSettlingTicks; ++now) result.at_rest.measure(play_tick);
    }
    return result;
}

}  // namespace gg::cli
