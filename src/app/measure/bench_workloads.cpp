#include "app/measure/bench_workloads.hpp"

#include <cmath>
#include <ctime>

#include "sim/game.hpp"

namespace gg::app {
namespace {

constexpr float kYardTile = 16.0f;
constexpr float kMarcherRadius = 5.0f;
constexpr std::int32_t kTossEveryTicks = 120;

// The Lehmer generator, which any engine's scripts can repeat.
struct Lehmer {
    std::int64_t state = 1;

    float next() {
        constexpr std::int64_t kMultiplier = 16'807;
        constexpr std::int64_t kModulus = 2'147'483'647;
        state = state * kMultiplier % kModulus;
        return static_cast<float>(static_cast<double>(state) / kModulus);
    }
};

// A square of tiles with a wall round it, and a pillar of 2 x 2 in every 8 x 8.
struct Yard {
    static constexpr int kPitch = 8;
    static constexpr int kPillarAt = 3;
    int tiles = 0;

    static Yard for_horde(std::int32_t enemies) {
        constexpr double kUsualHorde = 2000.0;
        constexpr double kUsualPillars = 16.0;
        const double scale = std::sqrt(std::max(1.0, enemies / kUsualHorde));
        return {kPitch * static_cast<int>(std::ceil(kUsualPillars * scale))};
    }

    float side() const { return static_cast<float>(tiles) * kYardTile; }

    bool is_solid(Vec2 point) const {
        const auto column = static_cast<int>(std::floor(point.x / kYardTile));
        const auto row = static_cast<int>(std::floor(point.y / kYardTile));
        const auto in_pillar = [](int tile) {
            return tile % kPitch == kPillarAt || tile % kPitch == kPillarAt + 1;
        };
        const bool in_ring = std::min(column, row) < 1 || std::max(column, row) >= tiles - 1;
        return in_ring || (in_pillar(column) && in_pillar(row));
    }

    Level level() const {
        const Box whole{{}, {side(), side()}};
        Level level{.bounds = grown(whole, -kYardTile), .starts = {centre_of(whole)}};
        for (int row = kPillarAt; row < tiles; row += kPitch) {
            for (int column = kPillarAt; column < tiles; column += kPitch) {
                const Vec2 corner =
                    Vec2{static_cast<float>(column), static_cast<float>(row)} * kYardTile;
                level.walls.push_back(outline_of({corner, corner + Vec2{2, 2} * kYardTile}));
            }
        }
        return level;
    }

    // On a jittered grid, and moved east until clear of the pillars.
    Vec2 place_for(std::int32_t index, std::int32_t count, Lehmer& dice) const {
        constexpr float kMargin = 32.0f;
        constexpr float kJitter = 2.0f;
        const auto columns = static_cast<std::int32_t>(std::ceil(std::sqrt(count)));
        const float step = (side() - 2 * kMargin) / static_cast<float>(columns);
        const auto along = [&](std::int32_t cell) {
            return kMargin + (static_cast<float>(cell) + 0.5f) * step +
                   kJitter * (2 * dice.next() - 1);
        };
        Vec2 place;
        place.x = along(index % columns);
        place.y = along(index / columns);
        const auto touches = [&] {
            const Outline square = outline_of(box_around(place, {kMarcherRadius, kMarcherRadius}));
            return std::any_of(square.points.begin(), square.points.end(),
                               [&](Vec2 corner) { return is_solid(corner); });
        };
        while (touches() && place.x < side()) place.x += kYardTile;
        return place;
    }
};

Rules bench_rules(Library library) {
    add_mod(library, library.home / "assets" / "bench");
    return load_rules(asset_roots(library));
}

// A game in a yard. All that happens to it is input.
class Bench {
public:
    Bench(const Library& library, Yard yard)
        : yard_(yard),
          stage_(bench_rules(library), yard.level()),
          game_(new_game(stage_, {})),
          pebble_(stage_.rules.items.require({"item", "pebble", {"bench"}})) {}

    const Scene& scene() const { return game_.scene; }

    void fill(std::int32_t enemies, std::int32_t stacks) {
        const EnemyPlan marcher{stage_.rules.enemies.require({"enemy", "marcher", {"bench"}})};
        Input input{.passes_time = false};
        for (std::int32_t index = 0; index < enemies; ++index)
            input.commands.emplace_back(Place{{marcher, yard_.place_for(index, enemies, dice_)}});
        for (std::int32_t index = 0; index < stacks; ++index)
            input.commands.emplace_back(
                Toss{pebble_, 1, yard_.place_for(index, stacks, dice_), {}, 0.0f});
        tick(game_, stage_, input, events_);
        const Pool<Loot>& pool = scene().loot[pebble_.index];
        for (const Loot& loot : pool) pebbles_.push_back(pool.handle_of(loot));
    }

    // Every `every`th stack from `first`, on the next tick.
    void toss(std::size_t first, std::size_t every) {
        for (std::size_t index = first; index < pebbles_.size(); index += every) {
            const Vec2 way = heading(360.0f * dice_.next());
            const float speed = 1 + 2 * dice_.next();
            input_.commands.emplace_back(
                Kick{pebble_, pebbles_[index], way * speed, 2 + 2 * dice_.next()});
        }
    }

    void step(Vec2 target) {
        input_.commands.emplace_back(Teleport{0, target});
        events_.clear();
        tick(game_, stage_, input_, events_);
        input_.commands.clear();
    }

private:
    Yard yard_;
    Stage stage_;
    Game game_;
    ItemId pebble_;
    std::vector<Handle<Loot>> pebbles_;
    Lehmer dice_;
    Input input_;
    Events events_;
};

struct Overlaps {
    double sum = 0.0;
    std::int64_t pairs = 0;

    void add(const Scene& scene) {
        std::vector<Vec2> places;
        for (const Enemy& enemy : scene.enemies) places.push_back(enemy.position);
        std::sort(places.begin(), places.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
        for (auto first = places.begin(); first != places.end(); ++first) {
            for (auto other = first + 1;
                 other != places.end() && other->x - first->x < 2 * kMarcherRadius; ++other) {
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

HordeResult run_horde(const Library& library, std::int32_t enemies, bool packed) {
    constexpr std::int32_t kTimedTicks = 600;
    constexpr std::int32_t kSampleEveryTicks = 60;
    constexpr float kLapTicks = 1200.0f;
    constexpr float kOrbitPerTile = 400.0f / 128.0f;
    const std::int32_t first_timed = packed ? 2100 : 600;
    const Yard yard = Yard::for_horde(enemies);
    const float orbit = packed ? 0.0f : kOrbitPerTile * static_cast<float>(yard.tiles);

    Bench bench(library, yard);
    bench.fill(enemies, 2 * enemies);
    double spent_ms = 0.0;
    Overlaps overlaps;
    for (std::int32_t now = 0; now < first_timed + kTimedTicks; ++now) {
        const double start = cpu_ms();
        bench.toss((kTossEveryTicks - now % kTossEveryTicks) % kTossEveryTicks, kTossEveryTicks);
        bench.step(Vec2{yard.side(), yard.side()} / 2 +
                   heading(360.0f * static_cast<float>(now) / kLapTicks) * orbit);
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
        result.in_walls += yard.is_solid(enemy.position) ? 1 : 0;
    return result;
}

RestResult run_resting_loot(const Library& library, std::int32_t stacks) {
    // The lowest toss is in the air for longer than the first, and the highest is still by the
    // second.
    constexpr std::int32_t kFlightTicks = 15;
    constexpr std::int32_t kSettlingTicks = 180;
    constexpr std::int32_t kRounds = 5;
    const Yard yard = Yard::for_horde(stacks / 2);
    Bench bench(library, yard);
    bench.fill(0, stacks);
    const auto ms_per_tick = [&](std::int32_t ticks) {
        const double start = cpu_ms();
        for (std::int32_t left = ticks; left > 0; --left)
            bench.step(Vec2{yard.side(), yard.side()} / 2);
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

}  // namespace gg::app
