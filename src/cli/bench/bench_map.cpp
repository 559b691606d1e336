#include "cli/bench/bench_map.hpp"

#include <cmath>

#include "sim/load_rules.hpp"

namespace gg::cli {
namespace {

constexpr int kPillarPitch = 8;
constexpr int kPillarAt = 3;

}  // namespace

float LehmerRng::next() {
    constexpr std::int64_t kMultiplier = 16'807;
    constexpr std::int64_t kModulus = 2'147'483'647;
    state = state * kMultiplier % kModulus;
    return static_cast<float>(static_cast<double>(state) / kModulus);
}

BenchMap BenchMap::for_horde(std::int32_t enemies) {
    constexpr double kDefaultHorde = 2000.0;
    constexpr double kDefaultPillars = 16.0;
    const double scale = std::sqrt(std::max(1.0, enemies / kDefaultHorde));
    return {kPillarPitch * static_cast<int>(std::ceil(kDefaultPillars * scale))};
}

bool BenchMap::is_solid(Vec2 point) const {
    const auto column = static_cast<int>(std::floor(point.x / kTileSize));
    const auto row = static_cast<int>(std::floor(point.y / kTileSize));
    const auto in_pillar = [](int tile) {
        return tile % kPillarPitch == kPillarAt || tile % kPillarPitch == kPillarAt + 1;
    };
    const bool in_ring = std::min(column, row) < 1 || std::max(column, row) >= tiles - 1;
    return in_ring || (in_pillar(column) && in_pillar(row));
}

Level BenchMap::level() const {
    Level level{.bounds = inflated({{}, {side(), side()}}, -kTileSize), .starts = {centre()}};
    for (int row = kPillarAt; row < tiles; row += kPillarPitch) {
        for (int column = kPillarAt; column < tiles; column += kPillarPitch) {
            const Vec2 corner =
                Vec2{static_cast<float>(column), static_cast<float>(row)} * kTileSize;
            level.walls.push_back(outline_of({corner, corner + Vec2{2, 2} * kTileSize}));
        }
    }
    return level;
}

Vec2 BenchMap::spawn_position(std::int32_t index, std::int32_t count, LehmerRng& rng) const {
    constexpr float kMargin = 32.0f;
    constexpr float kJitter = 2.0f;
    constexpr float kClearance = 5.0f;
    const auto columns = static_cast<std::int32_t>(std::ceil(std::sqrt(count)));
    const float step = (side() - 2 * kMargin) / static_cast<float>(columns);
    const auto along = [&](std::int32_t cell) {
        return kMargin + (static_cast<float>(cell) + 0.5f) * step + kJitter * (2 * rng.next() - 1);
    };
    Vec2 position;
    position.x = along(index % columns);
    position.y = along(index / columns);
    const auto touches = [&] {
        const Outline square = outline_of(box_around(position, {kClearance, kClearance}));
        return std::any_of(square.points.begin(), square.points.end(),
                           [&](Vec2 corner) { return is_solid(corner); });
    };
    while (touches() && position.x < side()) position.x += kTileSize;
    return position;
}

AssetPaths with_bench_mod(AssetPaths assets, std::string_view mod) {
    add_mod(assets, assets.home / "assets" / "bench" / mod);
    return assets;
}

Simulation start_bench_game(const AssetPaths& assets, const BenchMap& map) {
    return {std::make_shared<LevelContext>(load_rules(asset_roots(assets)), map.level()), Setup{}};
}

}  // namespace gg::cli
