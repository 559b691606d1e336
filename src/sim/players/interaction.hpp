#pragma once

#include <variant>

#include "sim/events.hpp"
#include "sim/stage.hpp"

// All aiming at and using of objects goes through this module. To add a kind of interactable, add
// an alternative below, a loop in find_interactable, a case in use_interactable, and its
// description in sight_of.
namespace gg {

struct ChestAt {
    std::size_t index = 0;  // an index into Scene::chests
};
struct GunAt {
    ItemId item{};
    Handle<Loot> loot{};
};
struct StallAt {
    std::size_t index = 0;  // an index into Scene::stalls
};

// The enemy alternative is a mimic that looks like a chest.
using Interactable = std::variant<ChestAt, GunAt, StallAt, Handle<Enemy>>;

// Returns the interactable nearest to the player's aim that is within reach and not behind a wall.
// If none is aimed at, returns the nearest one within the tuning's touch_reach.
std::optional<Interactable> aimed_thing(const Scene& scene, const Stage& stage,
                                        const Player& player);

// A tap uses the interactable that the player aims at. A long hold drops the gun in hand instead.
void interact(Scene& scene, const Stage& stage, Player& player, Events& events);

}  // namespace gg
