#pragma once

#include <cstdint>
#include <string_view>

#include "content/asset_paths.hpp"
#include "sim/simulation.hpp"

namespace gg::cli {

// A Lehmer random number generator, which is simple enough to reproduce in any other engine's
// scripts.
struct LehmerRng {
    std::int64_t state = 1;

    float next();
};

// A square map with a wall around it, and a pillar of 2 x 2 tiles in every 8 x 8 block. The player
// starts at its centre.
struct BenchMap {
    static constexpr float kTileSize = 16.0f;

    int tiles = 0;  // on a side

    // Returns a map on which this many enemies are spread as thinly as 2,000 are on 128 tiles.
    static BenchMap for_horde(std::int32_t enemies);

    float side() const { return static_cast<float>(tiles) * kTileSize; }
    Vec2 centre() const { return Vec2{side(), side()} / 2; }
    bool is_solid(Vec2 point) const;
    Level level() const;
    // Returns a point on a jittered grid, moved east until it is clear of the pillars.
    Vec2 spawn_position(std::int32_t index, std::int32_t count, LehmerRng& rng) const;
};

// Returns `assets` with one of the mods in assets/bench.
AssetPaths with_bench_mod(AssetPaths assets, std::string_view mod);

Simulation start_bench_game(const AssetPaths& assets, const BenchMap& map);

// Looks up a definition that a benchmark needs. It throws InputError if there is none.
template <class AnyCatalog>
auto require_for_bench(const AnyCatalog& catalog, std::string_view id) {
    return catalog.require({"id", std::string(id), {"bench"}});
}

}  // namespace gg::cli
