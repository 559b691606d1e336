#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "content/rules/rules.hpp"
#include "physics/bodies.hpp"
#include "physics/spatial_grid.hpp"
#include "sim/state/scene.hpp"

namespace gg {

// Each layer holds one kind of thing, in the order of its pool or list. Unless a comment says
// otherwise, an entry's id is its slot or index, and its box covers all that can be hit or touched.
enum class IndexLayer {
    Enemies,
    Urns,
    Barrels,
    Obstacles,  // from for_each_obstacle, as physics::entry_of makes them
    Slicks,
    Hazards,
    Lures,  // the projectiles that enemies want to eat, as points
    Loot,   // as points; see SpatialIndex::loot_slot
};

// Finds the things of a scene by their position. sim/spatial_queries.hpp has the queries.
//
// It holds no state. A layer is built when it is first needed, and a tick neither trusts the layers
// of an earlier one nor leaves any behind. Loot and lures are also dropped after each part of a
// tick. Code that adds, moves or removes things must invalidate their layer if a query can follow
// before then. Only released enemies, urns, barrels and loot are left out of their layers unasked.
class SpatialIndex {
public:
    struct LootSlot {
        std::int32_t item = 0;
        std::int32_t slot = 0;
    };

    const physics::SpatialGrid& grid(IndexLayer layer, const Scene& scene, const Rules& rules) {
        const auto index = static_cast<std::size_t>(layer);
        if (!is_built_[index]) build(layer, scene, rules);
        return grids_[index];
    }
    LootSlot loot_slot(const physics::SpatialGrid::Entry& entry) const { return loot_[entry.id]; }

    void invalidate(IndexLayer layer) { is_built_[static_cast<std::size_t>(layer)] = false; }
    void invalidate_all() { is_built_.reset(); }

private:
    static constexpr std::size_t kLayers = static_cast<std::size_t>(IndexLayer::Loot) + 1;

    void build(IndexLayer layer, const Scene& scene, const Rules& rules);
    void add_loot(physics::SpatialGrid& grid, const Scene& scene);

    std::array<physics::SpatialGrid, kLayers> grids_;
    std::bitset<kLayers> is_built_;
    std::vector<LootSlot> loot_;
};

// Calls `visit` with a physics::CircleObstacle for each prop that blocks walking.
template <class Visit>
void for_each_obstacle(const Scene& scene, const Tuning& tuning, const Visit& visit) {
    for (const Chest& chest : scene.chests)
        visit(physics::CircleObstacle{chest.position, tuning.chest.radius});
    for (const Stall& stall : scene.stalls)
        visit(physics::CircleObstacle{stall.position, tuning.chest.radius});
    for (const Tomb& tomb : scene.tombs)
        visit(physics::CircleObstacle{tomb.position, tuning.chest.radius});
    for (const Vec2 trader : scene.traders)
        visit(physics::CircleObstacle{trader, tuning.chest.radius});
    for (const Npc& npc : scene.npcs)
        visit(physics::CircleObstacle{npc.position, tuning.player.radius});
    for (const Breakable& urn : scene.breakables) {
        if (!urn.solid) visit(physics::CircleObstacle{urn.position, tuning.breakable.radius});
    }
}

}  // namespace gg
