#pragma once

#include "content/asset_paths.hpp"
#include "content/ids.hpp"
#include "script/json.hpp"

// The benchmark of online play: bots on a host and three guests, over a fake network.
// docs/online.md defines its scenes.
namespace gg::cli {

enum class OnlineScene { Shift, Delay, Outages, Joining, Faults };
inline constexpr Names<5> kOnlineSceneNames{"shift", "delay", "outages", "joining", "faults"};

// `size` is how many runs Faults makes, and how many seconds any other scene lasts at most.
script::Json run_online_play(const AssetPaths& assets, OnlineScene scene, std::uint64_t seed,
                             std::optional<std::int32_t> size);

}  // namespace gg::cli
