#pragma once

#include "cli/balance/stats.hpp"
#include "script/json.hpp"

namespace gg::cli {

std::string balance_table(const BalanceStats& stats);
script::Json balance_json(const BalanceStats& stats, const SweepResults& sweep);

// Shortens a stop's level path: "levels/chapel/boss.tmx" becomes "chapel/boss".
std::string short_level_name(const std::string& level);

}  // namespace gg::cli
