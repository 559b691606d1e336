#pragma once

#include "sim/game.hpp"

// A job is chosen at a stall, and changes the next stop that takes jobs. With none chosen, that
// stop is a plain night.
namespace gg {

// Stocks the level's job stalls, leaning toward different objectives. A job that this run
// has taken is offered only when there is no other.
void offer_jobs(Game& game, const Rules& rules);

// Chooses any job, with a prize from the seed. It does nothing if no later stop takes jobs.
void assign_job(Game& game, const Rules& rules, JobId job);

// Makes the chosen job the level's own. Call it before the level's modifiers are computed.
void activate_job(Game& game);

// Applies the writs and the job to a level that has just been populated.
void set_up_job(Game& game, LevelContext& context);

// Gives the prize once the gate has opened.
void update_job(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
