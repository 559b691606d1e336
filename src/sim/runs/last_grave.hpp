#pragma once

#include "sim/game.hpp"

// The record of the last night shift, and the grave that a lost one leaves in the next.
namespace gg {

// Returns the gold in the wallets and on the ground, which a defeat loses.
std::int64_t gold_at_stake(const Scene& scene, const Rules& rules);

// Call this when the run has ended.
void record_last_run(Game& game, const Rules& rules);

// Places the grave on the first tick of its night, and spills its gold once it has been dug.
void update_last_grave(Game& game, const LevelContext& context);

bool is_last_grave(const Grave& grave);

}  // namespace gg
