#pragma once

#include "app/measure/balance_figures.hpp"
#include "content/library.hpp"
#include "media/sdl.hpp"

namespace gg::app {

// Draws a chart of how far the runs got, how long they took, what ended them, and the effects of
// guns and relics.
media::Surface draw_balance_chart(const Figures& stats, std::span<const RunRecord> records,
                                  const Library& library);

}  // namespace gg::app
