#pragma once

#include "cli/balance/stats.hpp"
#include "content/asset_paths.hpp"
#include "gfx/sdl.hpp"

namespace gg::cli {

// Draws a chart of how far the runs got, how long they took, what ended them, and the effects of
// guns and relics.
gfx::Surface draw_balance_chart(const BalanceStats& stats, std::span<const RunRecord> records,
                                const AssetPaths& assets);

}  // namespace gg::cli
