#pragma once

#include "app/measure/balance_figures.hpp"
#include "autoplay/json.hpp"

namespace gg::app {

std::string balance_table(const Figures& stats);
autoplay::Json balance_json(const Figures& stats, const SweepResults& sweep);

// Shortens a stop's level path: "levels/chapel/boss.tmx" becomes "chapel/boss".
std::string short_level_name(const std::string& level);

}  // namespace gg::app
