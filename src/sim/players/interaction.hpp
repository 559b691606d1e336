#pragma once

#include <variant>

#include "sim/events.hpp"
#include "sim/stage.hpp"

// The one way in which anything is aimed at and used. To add a kind of thing: an alternative
// below, a loop in aimed_thing, a case in use, and its words in sight_of.
namespace gg {

struct ChestAt {
    std::size_t index = 0;  // in Scene::chests
};
struct GunAt {
    ItemId item{};
    Handle<Loot> loot{};
};
struct StallAt {
    std::size_t index = 0;  // in Scene::stalls
};

// The enemy is one that is passing for a chest.
using Interactable = std::variant<ChestAt, GunAt, StallAt, Handle<Enemy>>;

// Of those within reach with no wall between, the one nearest to the player's aim. If none
// is aimed at, the nearest within the tuning's touch_reach.
std::optional<Interactable> aimed_thing(const Scene& scene, const Stage& stage,
                                        const Player& player);

// A tap uses the thing aimed at. A long hold drops her gun, and uses nothing.
void interact(Scene& scene, const Stage& stage, Player& player, Events& events);

}  // namespace gg
