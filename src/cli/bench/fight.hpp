#pragma once

#include <cstdint>

#include "cli/bench/time_samples.hpp"
#include "content/asset_paths.hpp"
#include "content/ids.hpp"

// The benchmark of one player among a crowd and as many coins. docs/speed.md defines its scenes.
namespace gg::cli {

enum class FightScene {
    Passive,
    Volley,
    Relics,
    Lodestone,
    Caltrops,
    Barrels,
    Urns,
    Currents,
    Pits,
    Stacked
};
inline constexpr Names<10> kFightSceneNames{"passive",  "volley",  "relics", "lodestone",
                                            "caltrops", "barrels", "urns",   "currents",
                                            "pits",     "stacked"};

struct FightResult {
    TimeSamples ticks{};
    std::int64_t hits = 0;  // on enemies; it shows that there was a fight
};

FightResult run_fight(const AssetPaths& assets, std::int32_t size, FightScene scene);

}  // namespace gg::cli
