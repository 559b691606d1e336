#pragma once

#include <variant>

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// All aiming at and using of objects goes through this module. To add a kind of interactable, add
// an alternative below, a loop in find_interactable, a case in use_interactable, and its
// description in describe_interactable.
namespace gg {

struct ChestRef {
    std::size_t index = 0;  // an index into Scene::chests
};
struct GunRef {
    ItemId item{};
    Handle<Loot> loot{};
};
// A grave good that the player has no free slot for.
struct GoodRef {
    ItemId item{};
    Handle<Loot> loot{};
};
struct GraveRef {
    std::size_t index = 0;  // an index into Scene::graves
};
struct TraderRef {
    std::size_t index = 0;  // an index into Scene::traders
};
struct StallRef {
    std::size_t index = 0;  // an index into Scene::stalls
};

struct SwitchRef {
    std::size_t index = 0;  // an index into Scene::switches
};

struct PlateRef {
    std::size_t index = 0;  // an index into Scene::plates
};

struct DoorRef {
    std::size_t index = 0;  // an index into Scene::doors
};

struct NpcRef {
    std::size_t index = 0;  // an index into Scene::npcs
};

struct TombRef {
    std::size_t index = 0;  // an index into Scene::tombs
};

// The enemy alternative is a mimic that looks like a chest.
using Interactable = std::variant<ChestRef, GunRef, StallRef, Handle<Enemy>, GoodRef, GraveRef,
                                  TraderRef, SwitchRef, PlateRef, DoorRef, NpcRef, TombRef>;

// Returns the interactable nearest to the player's aim that is within reach and not behind a wall.
// If none is aimed at, returns the nearest one within the tuning's touch_reach.
std::optional<Interactable> find_interactable(const Scene& scene, const LevelContext& context,
                                              const Player& player);

// A tap uses the interactable that the player aims at. A hold that begins at a grave digs it, and
// any other long hold drops the gun in hand.
void update_interaction(Scene& scene, const LevelContext& context, Player& player, Events& events);

}  // namespace gg
