#pragma once

#include <algorithm>

#include "sim/game.hpp"

// What the HUD needs to know about a level's exits.
namespace gg::ui {

// Returns true if the level is about doors, characters or other maps, rather than one night's gold.
inline bool is_adventure(const Game& game, const Level& level) {
    const Scene& scene = game.scene;
    return game.mode == Mode::Campaign || !game.visited_maps.empty() ||
           (!level.wiring_is_optional && (!scene.doors.empty() || !scene.npcs.empty())) ||
           std::any_of(scene.exits.begin(), scene.exits.end(),
                       [](const Exit& exit) { return !exit.to.empty(); });
}

// Returns true if the exit is open and ends the level.
inline bool is_way_out(const Exit& exit) {
    return exit.opened_at && exit.to.empty();
}

inline bool has_way_out(const Scene& scene) {
    return std::any_of(scene.exits.begin(), scene.exits.end(), is_way_out);
}

// Returns true if some exit is still waiting for gold.
inline bool awaits_quota(const Scene& scene) {
    return scene.modifiers.quota > 0 && !scene.gate_opened_at &&
           std::any_of(scene.exits.begin(), scene.exits.end(),
                       [](const Exit& exit) { return exit.needs_quota; });
}

}  // namespace gg::ui
