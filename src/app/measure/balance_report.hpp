#pragma once

#include "app/measure/balance_figures.hpp"
#include "autoplay/json.hpp"

namespace gg::app {

std::string balance_table(const Figures& figures);
autoplay::Json balance_json(const Figures& figures, const SweepResults& sweep);

// Of a stop: "chapel/boss" for levels/chapel/boss.tmx.
std::string short_level_name(const std::string& level);

}  // namespace gg::app
