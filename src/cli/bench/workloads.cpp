#include "cli/bench/workloads.hpp"

#include <cmath>
#include <ctime>

#include "sim/game.hpp"
#include "sim/load_rules.hpp"
#include "sim/simulation.hpp"

namespace gg::cli {
namespace {

constexpr float kBenchTileSize = 16.0f;
constexpr float kMarcherRadius = 5.0f;
constexpr std::int32_t kTossEveryTicks = 120;

// A Lehmer random number generator, which is simple enough to reproduce in any other engine's
// scripts.
struct LehmerRng {
    std::int64_t state = 1;

    float next() {
        constexpr std::int64_t kMultiplier = 16'807;
        constexpr std::int64_t kModulus = 2'147'483'647;
        state = state * kMultiplier % kModulus;
        return static_cast<float>(static_cast<double>(state) / kModulus);
    }
};

// A square map with a wall around it, and a pillar of 2 x 2 tiles in every 8 x 8 block.
struct BenchMap {
    static constexpr int kPitch = 8;
    static constexpr int kPillarAt = 3;
    int tiles = 0;

    static BenchMap for_horde(std::int32_t enemies) {
        constexpr double kDefaultHorde = 2000.0;
        constexpr double kDefaultPillars = 16.0;
        const double scale = std::sqrt(std::max(1.0, enemies / kDefaultHorde));
        return {kPitch * static_cast<int>(std::ceil(kDefaultPillars * scale))};
    }

    float side() const { return static_cast<float>(tiles) * kBenchTileSize; }

    bool is_solid(Vec2 point) const {
        const auto column = static_cast<int>(std::floor(point.x / kBenchTileSize));
        const auto row = static_cast<int>(std::floor(point.y / kBenchTileSize));
        const auto in_pillar = [](int tile) {
            return tile % kPitch == kPillarAt || tile % kPitch == kPillarAt + 1;
        };
        const bool in_ring = std::min(column, row) < 1 || std::max(column, row) >= tiles - 1;
        return in_ring || (in_pillar(column) && in_pillar(row));
    }

    Level level() const {
        const Box area{{}, {side(), side()}};
        Level level{.bounds = inflated(area, -kBenchTileSize), .starts = {centre_of(area)}};
        for (int row = kPillarAt; row < tiles; row += kPitch) {
            for (int column = kPillarAt; column < tiles; column += kPitch) {
                const Vec2 corner =
                    Vec2{static_cast<float>(column), static_cast<float>(row)} * kBenchTileSize;
                level.walls.push_back(outline_of({corner, corner + Vec2{2, 2} * kBenchTileSize}));
            }
        }
        return level;
    }

    // Returns a point on a jittered grid, moved east until it is clear of the pillars.
    Vec2 spawn_position(std::int32_t index, std::int32_t count, LehmerRng& rng) const {
        constexpr float kMargin = 32.0f;
        constexpr float kJitter = 2.0f;
        const auto columns = static_cast<std::int32_t>(std::ceil(std::sqrt(count)));
        const float step = (side() - 2 * kMargin) / static_cast<float>(columns);
        const auto along = [&](std::int32_t cell) {
            return kMargin + (static_cast<float>(cell) + 0.5f) * step +
                   kJitter * (2 * rng.next() - 1);
        };
        Vec2 position;
        position.x = along(index % columns);
        position.y = along(index / columns);
        const auto touches = [&] {
            const Outline square =
                outline_of(box_around(position, {kMarcherRadius, kMarcherRadius}));
            return std::any_of(square.points.begin(), square.points.end(),
                               [&](Vec2 corner) { return is_solid(corner); });
        };
        while (touches() && position.x < side()) position.x += kBenchTileSize;
        return position;
    }
};

Rules bench_rules(AssetPaths assets) {
    add_mod(assets, assets.home / "assets" / "bench");
    return load_rules(asset_roots(assets));
}

// A game on a BenchMap, driven only through Input.
class BenchGame {
public:
    BenchGame(const AssetPaths& assets, BenchMap map)
        : map_(map),
          simulation_(std::make_shared<LevelContext>(bench_rules(assets), map.level()), Setup{}),
          pebble_(simulation_.context().rules.items.require({"item", "pebble", {"bench"}})) {}

    const Scene& scene() const { return simulation_.game().scene; }

    void fill(std::int32_t enemies, std::int32_t stacks) {
        const EnemyDef marcher{
            simulation_.context().rules.enemies.require({"enemy", "marcher", {"bench"}})};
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

double cpu_ms() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

HordeResult run_horde(const AssetPaths& assets, std::int32_t enemies, bool packed) {
    constexpr std::int32_t kTimedTicks = 600;
    constexpr std::int32_t kSampleEveryTicks = 60;
    constexpr float kOrbitTicks = 1200.0f;
    constexpr float kOrbitPerTile = 400.0f / 128.0f;
    const std::int32_t first_timed = packed ? 2100 : 600;
    const BenchMap map = BenchMap::for_horde(enemies);
    const float orbit = packed ? 0.0f : kOrbitPerTile * static_cast<float>(map.tiles);

    BenchGame bench(assets, map);
    bench.fill(enemies, 2 * enemies);
    double spent_ms = 0.0;
    Overlaps overlaps;
    for (std::int32_t now = 0; now < first_timed + kTimedTicks; ++now) {
        const double start = cpu_ms();
        bench.toss((kTossEveryTicks - now % kTossEveryTicks) % kTossEveryTicks, kTossEveryTicks);
        bench.step(Vec2{map.side(), map.side()} / 2 +
                   unit_vector(360.0f * static_cast<float>(now) / kOrbitTicks) * orbit);
        if (now < first_timed) continue;
        spent_ms += cpu_ms() - start;
        if ((now + 1) % kSampleEveryTicks == 0) overlaps.add(bench.scene());
    }

    HordeResult result{
        .ms_per_tick = spent_ms / kTimedTicks,
        .mean_overlap_px =
            overlaps.sum / static_cast<double>(std::max<std::int64_t>(overlaps.pairs, 1)),
        .overlapping_pairs = static_cast<double>(overlaps.pairs) * kSampleEveryTicks / kTimedTicks};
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
    BenchGame bench(assets, map);
    bench.fill(0, stacks);
    const auto ms_per_tick = [&](std::int32_t ticks) {
        const double start = cpu_ms();
        for (std::int32_t remaining = ticks; remaining > 0; --remaining)
            bench.step(Vec2{map.side(), map.side()} / 2);
        return (cpu_ms() - start) / ticks;
    };

    RestResult result;
    for (std::int32_t round = 0; round < kRounds; ++round) {
        bench.toss(0, 1);
        ms_per_tick(1);
        result.in_flight += ms_per_tick(kFlightTicks) / kRounds;
        ms_per_tick(kSettlingTicks);
        result.at_rest += ms_per_tick(kSettlingTicks) / kRounds;
    }
    return result;
}

}  // namespace gg::cli
