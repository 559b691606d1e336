#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// The coffin of a job. It slides like a player who cannot fall into a pit, and blocks nobody.
namespace gg {

// Puts the job's coffin near the first player.
void place_coffin(Scene& scene, const LevelContext& context, const CoffinObjective& objective,
                  Random& rng);

// If the swing reaches the coffin, sends it where the player aims. A larger pile sends it farther.
void bat_coffin(Scene& scene, const LevelContext& context, const Player& player, Events& events);

// Lets a lodestone drag it, moves it, hits the enemies in its way, and delivers it at a gate.
void update_coffin(Scene& scene, const LevelContext& context, Events& events);

}  // namespace gg
