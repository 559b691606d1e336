#pragma once

#include "render/draw_list.hpp"

// Draws what the behaviours in sim/bosses/ add to an enemy.
namespace gg::render {

// Returns how far above the ground the enemy is drawn.
float enemy_height(const Enemy& enemy, const EnemyKind& kind, const RenderState& state);

// Adds the warnings of a leap and of a reflection, and the ties between scales and their dishes.
void add_boss_marks(DrawList& list, const Enemy& enemy, const EnemyKind& kind,
                    const RenderState& state);

void add_corpses(DrawList& list, const RenderState& state);

}  // namespace gg::render
