#pragma once

#include "render/effects/vfx_spawner.hpp"

// The effects of a boss's entrance, its room and its death.
namespace gg::render {

void spawn_boss_vfx(const VfxSpawner& spawner, const Event& event);

// Spawns the effects that follow the scene and have no event. Call it once per tick.
void update_boss_vfx(const VfxSpawner& spawner);

}  // namespace gg::render
